package dev.keel.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.World;
import dev.keel.inspector.Edits;
import dev.keel.inspector.WorldEdits;
import dev.keel.scene.Transform;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TreeRowsTest {
    private final TreeRows tree = new TreeRows();

    private List<String> names(Session session, String search) {
        return tree.of(session.edits(), search).stream()
                .map(row -> "-".repeat(row.depth()) + session.world().name(row.entity()))
                .toList();
    }

    @Test
    void rowsFollowTheFileTheOpenParentsAndTheSearch(@TempDir Path folder) {
        try (Bench bench = new Bench(folder)) {
            Session session = bench.edit();
            assertThat(names(session, "")).containsExactly("Hero", "Shelf");
            assertThat(names(session, " jA")).containsExactly("Jar");
            assertThat(names(session, "camera")).containsExactly("Lamp");

            tree.setOpen(session.world(), Bench.find(session, "Shelf"), true);
            session.edits().addObject(null, "Anvil", null);
            assertThat(names(session, "")).containsExactly("Hero", "Shelf", "-Jar", "-Lamp", "Anvil");
        }
    }

    @Test
    void aHundredThousandRowsAreListedOnlyWhenTheyChange() {
        try (World world = new World()) {
            world.spawnMany(100_000, new Transform());
            Edits edits = new WorldEdits(world);
            List<TreeRows.Row> first = tree.of(edits, "");
            edits.select(List.of(first.get(7).entity()));
            assertThat(tree.of(edits, "")).hasSize(100_000).isSameAs(first);

            edits.removeObjects(edits.selection());
            assertThat(tree.of(edits, "").size()).isEqualTo(99_999);
        }
    }
}
