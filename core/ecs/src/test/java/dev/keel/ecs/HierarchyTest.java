package dev.keel.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Samples.Frozen;
import dev.keel.ecs.Samples.Position;
import dev.keel.reflect.PathException;
import dev.keel.reflect.PropertyPath;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HierarchyTest {
    private final World world = new World();

    private Entity spawn(String name, Entity parent) {
        Entity entity = world.spawn(new Position());
        world.setName(entity, name);
        world.setParent(entity, parent);
        return entity;
    }

    @Test
    void aPathGoesDownTheTreeAndCountsRepeatedNames() {
        Entity player = spawn("Player", null);
        Entity left = spawn("Arm", player);
        Entity right = spawn("Arm", player);
        Entity odd = spawn("Up/Down", right);

        assertThat(world.children(player)).containsExactly(left, right);
        assertThat(world.find("Player/Arm")).contains(left);
        assertThat(world.find("Arm")).isEmpty();
        assertThat(world.pathOf(odd)).isEqualTo("Player/Arm[1]/\"Up/Down\"");

        world.destroy(left);

        assertThat(world.find("Player/Arm/\"Up/Down\"")).contains(odd);
        assertThat(world.find("Player/Arm[1]")).isEmpty();
    }

    @Test
    void aPathThatLeadsNowhereNamesTheStepAndTheNearestName() {
        spawn("Arm", spawn("Player", null));

        assertThatThrownBy(() -> world.resolve(PropertyPath.parseObjects("Player/Arn/Hand")))
                .isInstanceOf(PathException.class)
                .hasMessage("Player/Arn: there is no object named 'Arn' under Player. Fix: did you mean 'Arm'?");
        assertThatThrownBy(() -> world.resolve(PropertyPath.parseObjects("Player[3]")))
                .hasMessageContaining("use an index from 0 to 0");
    }

    @Test
    void aSuggestionCanBeUsedAsItIsPrinted() {
        spawn("Arm", spawn("Hero [1]", null));

        assertThatThrownBy(() -> world.resolve(PropertyPath.parseObjects("Hero [1]")))
                .hasMessageContaining("\"Hero [1]\"");
        assertThatThrownBy(() -> world.resolve(PropertyPath.parseObjects("Arm")))
                .hasMessageContaining("did you mean '\"Hero [1]\"/Arm'?");
    }

    @Test
    void aCycleIsRefusedAndChangesNothing() {
        Entity root = spawn("Root", null);
        Entity leaf = spawn("Leaf", spawn("Branch", root));

        assertThatThrownBy(() -> world.setParent(root, leaf))
                .hasMessageContainingAll("Leaf cannot be the parent of Root", "Fix:");
        assertThatThrownBy(() -> world.setParent(leaf, leaf)).hasMessageContaining("its own ancestor");

        assertThat(world.pathOf(leaf)).isEqualTo("Root/Branch/Leaf");
    }

    @Test
    void descendantsDieWithAParentDestroyedInsideALoop() {
        Entity root = spawn("Root", null);
        spawn("Leaf", spawn("Branch", root));
        Entity detached = spawn("Detached", root);
        world.setParent(detached, null);
        List<String> visited = new ArrayList<>();

        world.forEach((Entity entity) -> {
            visited.add(world.name(entity));
            if (entity.equals(root)) {
                world.destroy(root);
            }
        });

        assertThat(visited).containsExactly("Root", "Detached");
        assertThat(world.name(world.spawn(new Frozen()))).isNull();
    }

    @Test
    void aHierarchyOfAHundredThousandLevelsNeedsNoStack() {
        Entity root = spawn("N", null);
        Entity leaf = root;
        for (int i = 1; i < 100_000; i++) {
            leaf = spawn("N", leaf);
        }

        assertThat(world.find(world.pathOf(leaf))).contains(leaf);
        world.destroy(root);

        assertThat(world.query().count()).isZero();
    }

    @Test
    void manySiblingsOfOneNameKeepTheirOrderThroughRemovals() {
        List<Entity> walls = new ArrayList<>();
        for (int i = 0; i < 50_000; i++) {
            walls.add(spawn("Wall", null));
        }

        List<String> paths = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (int i = 0; i < walls.size(); i += 2) {
            world.destroy(walls.get(i));
            paths.add(world.pathOf(walls.get(i + 1)));
            expected.add(i == 0 ? "Wall" : "Wall[" + i / 2 + "]");
        }

        assertThat(paths).isEqualTo(expected);
        assertThat(world.find("Wall[24999]")).contains(walls.get(49_999));
    }
}
