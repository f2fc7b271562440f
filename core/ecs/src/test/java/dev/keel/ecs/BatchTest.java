package dev.keel.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.keel.reflect.Component;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BatchTest {
    @Component
    static class Oven {
        float degrees;
        List<String> dishes = new ArrayList<>(List.of("pie"));
    }

    private static final PartAccessor DEGREES = PartAccessor.of(Type.of(Oven.class), "degrees");

    private final World world = new World();
    private final Query ovens = world.query().with(Oven.class);

    private static void heat(Batch batch) {
        float[] degrees = batch.write(DEGREES, float[].class);
        for (int row = batch.from(); row < batch.to(); row++) {
            degrees[row] += batch.clock().dt();
        }
    }

    private List<Float> degreesOf(List<Entity> entities) {
        return entities.stream()
                .map(entity -> world.read(entity, Oven.class).degrees)
                .toList();
    }

    @Test
    void aBatchHasOneClockAndItsWritesCountAsChanges() {
        world.clock("fast").setMultiplier(3);
        world.clock("other").setMultiplier(1);
        List<Entity> all = List.of("fast", "other", "fast").stream()
                .map(clock -> world.spawn(new Oven(), new OnClock(clock)))
                .toList();
        world.step(1);
        Query changed = world.query().changed(Oven.class);
        changed.forEachBatch(unused -> {});
        ovens.forEachBatch(batch -> batch.read(DEGREES, float[].class));
        List<Batch> seen = new ArrayList<>();
        changed.forEachBatch(seen::add);
        assertThat(seen).isEmpty();

        ovens.forEachBatch(BatchTest::heat);
        changed.forEachBatch(seen::add);

        assertThat(degreesOf(all)).containsExactly(3f, 1f, 3f);
        assertThat(seen).hasSize(3);
    }

    @Test
    void amongAListItSkipsTheDeadAndThoseThatDoNotMatch() {
        List<Entity> all = new Template(new Oven()).spawnMany(world, 5);
        world.step(1);
        world.destroy(all.get(4));
        world.setEnabled(all.get(3), false);

        ovens.forEachBatch(all.subList(1, 5), BatchTest::heat);

        assertThat(degreesOf(all.subList(0, 4))).containsExactly(0f, 1f, 1f, 0f);
    }

    @Test
    void aPathIntoAListHasNoColumn() {
        world.spawn(new Oven());
        PartAccessor dish = PartAccessor.of(Type.of(Oven.class), "dishes[0]");

        assertThat(dish.columnType()).isNull();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ovens.forEachBatch(batch -> batch.read(dish, Object[].class)))
                .withMessageContaining("has no column");
    }

    @Test
    void noWayOfWritingToATemplatesListReachesTheOtherEntities() {
        Oven original = new Oven();
        Template template = new Template(original);
        original.dishes.clear();
        List<Entity> all = template.spawnMany(world, 4);

        world.modify(all.get(0), Oven.class, oven -> oven.dishes.add("loaf"));
        PartAccessor.of(Type.of(Oven.class), "dishes[0]").set(world, all.get(1), "tart");
        world.forEach((Entity entity, Oven oven) -> {
            if (entity.equals(all.get(2))) {
                oven.dishes.clear();
            }
        });

        assertThat(all.stream().map(entity -> world.read(entity, Oven.class).dishes))
                .containsExactly(List.of("pie", "loaf"), List.of("tart"), List.of(), List.of("pie"));
        assertThat(world.read(template.spawn(world), Oven.class).dishes).containsExactly("pie");
    }
}
