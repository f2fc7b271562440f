package dev.keel.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Samples.Bag;
import dev.keel.ecs.Samples.Everything;
import dev.keel.ecs.Samples.Pose;
import dev.keel.ecs.Samples.RareItem;
import dev.keel.ecs.Samples.Score;
import dev.keel.reflect.Component;
import dev.keel.reflect.Expose;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Range;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Type;
import org.junit.jupiter.api.Test;

class PartAccessorTest {
    @Component
    static class Tank {
        @Range(min = 0, max = 50)
        float litres = 10;

        @ReadOnly
        boolean sealed;

        @Expose
        float drain(float amount) {
            litres -= amount;
            return litres;
        }
    }

    @Reflect
    static class Pump extends Behaviour {
        float rate;
    }

    private final World world = new World();
    private final Entity entity =
            world.spawn(new Tank(), new Pump(), new Pose(), new Bag(), new Everything(), new Score(1, "ann"));

    private static PartAccessor path(Class<?> part, String members) {
        return PartAccessor.of(Type.of(part), members);
    }

    @Test
    void aNestedNumberIsWrittenThroughAndCountsAsAChange() {
        Query changed = world.query().changed(Pose.class);
        changed.forEach((Entity e) -> {});

        path(Pose.class, "scale.y").setDouble(world, entity, 2.5);

        assertThat(world.read(entity, Pose.class).scale.y).isEqualTo(2.5f);
        assertThat(path(Pose.class, "scale.y").getDouble(world, entity)).isEqualTo(2.5);
        assertThat(changed.count()).isEqualTo(1);
    }

    @Test
    void everyPrimitiveColumnKeepsWhatItIsGiven() {
        for (String field : new String[] {"tiny", "small", "whole", "large", "single", "precise", "span.to"}) {
            path(Everything.class, field).setLong(world, entity, -7);
            assertThat(path(Everything.class, field).getLong(world, entity)).isEqualTo(-7);
            path(Everything.class, field).setDouble(world, entity, 9);
            assertThat(path(Everything.class, field).getDouble(world, entity)).isEqualTo(9);
        }
        path(Everything.class, "large").setLong(world, entity, Long.MAX_VALUE);
        path(Everything.class, "flag").setBoolean(world, entity, true);

        assertThat(world.read(entity, Everything.class).large).isEqualTo(Long.MAX_VALUE);
        assertThat(path(Everything.class, "flag").getBoolean(world, entity)).isTrue();
    }

    @Test
    void pathsWithoutAColumnWorkToo() {
        world.modify(entity, Bag.class, bag -> bag.favourite = new RareItem());

        path(Bag.class, "favourite.count").setLong(world, entity, 4);
        path(Bag.class, "slots[2]").setDouble(world, entity, 5);
        path(Score.class, "holder").set(world, entity, "bo");
        path(Pump.class, "rate").setDouble(world, entity, 6);

        assertThat(path(Bag.class, "favourite.count").getDouble(world, entity)).isEqualTo(4);
        assertThat(world.read(entity, Bag.class).favourite).isInstanceOf(RareItem.class);
        assertThat(path(Bag.class, "slots[2]").get(world, entity)).isEqualTo(5);
        assertThat(world.read(entity, Score.class)).isEqualTo(new Score(1, "bo"));
        assertThat(world.get(entity, Pump.class).rate).isEqualTo(6);
    }

    @Test
    void whatAMethodDoesToAComponentIsStored() {
        assertThat(path(Tank.class, "drain").call(world, entity, 4)).isEqualTo(6f);
        assertThat(world.read(entity, Tank.class).litres).isEqualTo(6);
    }

    @Test
    void badWritesAreRefusedAndChangeNothing() {
        PartAccessor litres = path(Tank.class, "litres");

        assertThatThrownBy(() -> litres.setDouble(world, entity, 51)).isInstanceOf(PathException.class);
        assertThatThrownBy(() -> litres.setDouble(world, entity, Double.NaN)).isInstanceOf(PathException.class);
        assertThatThrownBy(() -> path(Everything.class, "tiny").setLong(world, entity, 300))
                .isInstanceOf(PathException.class);
        assertThatThrownBy(() -> path(Everything.class, "whole").setDouble(world, entity, 0.5))
                .isInstanceOf(PathException.class);
        assertThatThrownBy(() -> path(Tank.class, "sealed").setBoolean(world, entity, true))
                .hasMessageContaining("read-only");
        assertThatThrownBy(() -> litres.getDouble(world, world.spawn())).hasMessageContaining("has no Tank");
        assertThatThrownBy(() -> world.forEach((Tank tank) -> litres.setDouble(world, entity, 1)))
                .hasMessageContaining("second writer");
        assertThat(litres.getDouble(world, entity)).isEqualTo(10);
    }
}
