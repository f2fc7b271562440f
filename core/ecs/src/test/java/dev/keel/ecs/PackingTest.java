package dev.keel.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Samples.Aim;
import dev.keel.ecs.Samples.Bag;
import dev.keel.ecs.Samples.Door;
import dev.keel.ecs.Samples.Everything;
import dev.keel.ecs.Samples.Frozen;
import dev.keel.ecs.Samples.Mood;
import dev.keel.ecs.Samples.Pose;
import dev.keel.ecs.Samples.Position;
import dev.keel.ecs.Samples.RareItem;
import dev.keel.ecs.Samples.Span;
import dev.keel.ecs.Samples.Velocity;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Many entities: in bulk, across chunks, and past the point where a component's copying is generated. */
class PackingTest {
    private final World world = new World();

    private static List<Object> partsOf(int i) {
        Everything everything = new Everything();
        everything.flag = i % 2 == 0;
        everything.tiny = (byte) -i;
        everything.small = (short) (-7 * i);
        everything.letter = (char) (0xFFFF - i);
        everything.large = Long.MAX_VALUE - i;
        everything.single = i;
        everything.precise = 1.0 / (i + 1);
        everything.mood = i % 2 == 0 ? Mood.CALM : Mood.ANGRY;
        everything.span = i % 11 == 0 ? null : new Span(i, -i);
        everything.inherit(i);
        Pose pose = new Pose();
        pose.position.set(i, 1, 2);
        Bag bag = new Bag();
        bag.slots[1] = i;
        bag.favourite = i % 13 == 0 ? new RareItem() : bag.favourite;
        return List.of(
                new Aim(new Vector3f(i), new Span(0, i), new ArrayList<>(List.of("n" + i))), bag, everything, pose);
    }

    @Test
    void everyKindOfFieldSurvivesBeingStoredAndMovedManyTimes() {
        List<Entity> entities = new ArrayList<>();
        for (int i = 0; i < 1500; i++) {
            entities.add(world.spawn(partsOf(i).toArray()));
        }

        entities.forEach(entity -> world.set(entity, new Velocity()));
        entities.forEach(entity -> world.set(entity, new Door()));
        entities.forEach(entity -> world.remove(entity, Velocity.class));
        entities.forEach(entity -> world.remove(entity, Door.class));
        entities.forEach(entity -> world.read(entity, Bag.class).slots[1] = -1);

        for (int i = 0; i < entities.size(); i++) {
            assertThat(Arena.describe(world.parts(entities.get(i)))).isEqualTo(Arena.describe(partsOf(i)));
        }
    }

    @Test
    void entitiesSpawnedInBulkAreIndependentAndTakeFreeIndexes() {
        Entity gone = world.spawn();
        world.destroy(gone);
        Bag template = new Bag();
        template.favourite = null;

        List<Entity> many = world.spawnMany(20_000, new Position(1, 2, 3), template);
        template.slots[0] = 1;
        world.modify(many.get(9000), Bag.class, bag -> bag.slots[0] = 9);
        world.destroy(many.get(5));
        world.spawn();

        assertThat(many.get(0).index()).isEqualTo(gone.index());
        assertThat(List.of(gone, many.get(5))).noneMatch(world::isAlive);
        int[] sums = new int[3];
        world.forEach((@In Position p, @In Bag bag) -> {
            sums[0] += (int) p.z;
            sums[1] += bag.slots[0];
            sums[2] += bag.favourite == null ? 1 : 0;
        });
        assertThat(sums).containsExactly(3 * 19_999, 9, 19_999);
    }

    @Test
    void aBulkSpawnInsideALoopWaitsForTheNextAndLosesNoWrite() {
        world.spawnMany(3, new Position());

        world.forEach((Position p) ->
                p.x = (float) world.spawnMany(100, new Position()).size());

        float[] sum = {0};
        world.forEach((@In Position p) -> sum[0] += p.x);
        assertThat(sum[0]).isEqualTo(300);
        assertThat(world.query().count()).isEqualTo(303);
    }

    @Test
    void anImpossibleBulkSpawnIsRefusedAtOnce() {
        assertThatThrownBy(() -> world.spawnMany(2, new Door())).hasMessageContainingAll("behaviour", "Fix:");
        assertThatThrownBy(() -> world.spawnMany(-1)).hasMessageContaining("-1");
        assertThatThrownBy(() -> world.spawnMany(Integer.MAX_VALUE)).hasMessageContaining("at most 1000000000");
        assertThat(world.spawnMany(0, new Position())).isEmpty();
    }

    @Test
    void theCensusCountsEachTypeAndItsBytes() {
        world.spawnMany(16_000, new Position(), new Velocity());
        world.setEnabled(world.spawnMany(16, new Position(), new Frozen()).get(0), false);

        Census census = world.census();

        assertThat(List.of(census.entities(), census.archetypes())).containsExactly(16_016, 3);
        assertThat(census.of(Velocity.class)).isEqualTo(new Census.Share(Velocity.class, 16_000, 16_000 * 12));
        assertThat(census.of(Frozen.class)).isEqualTo(new Census.Share(Frozen.class, 16, 0));
        assertThat(census.parts().get(0).type()).isEqualTo(Position.class);
        assertThat(census.bytes() / census.entities()).isBetween(36L, 48L);
    }

    /** Public, to be made from another class loader. */
    public static final class PlainGame implements Supplier<Float> {
        @Override
        public Float get() {
            World world = new World();
            List<Entity> entities = world.spawnMany(2000, new Position(), new Velocity());
            world.query(Position.class, Velocity.class).parallel().forEach((p, v) -> p.x += v.z);
            return world.read(entities.get(1999), Position.class).x;
        }
    }

    @Test
    void thePlainLoopNeedsNoWayToGenerateCode() throws Exception {
        List<URL> withoutAsm = new ArrayList<>();
        String[] classPath = System.getProperty("java.class.path").split(File.pathSeparator, -1);
        for (String entry : classPath) {
            if (!new File(entry).getName().startsWith("asm")) {
                withoutAsm.add(new File(entry).toURI().toURL());
            }
        }

        try (URLClassLoader loader =
                new URLClassLoader(withoutAsm.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            assertThatThrownBy(() -> loader.loadClass("org.objectweb.asm.Type"))
                    .isInstanceOf(ClassNotFoundException.class);
            Object game =
                    loader.loadClass(PlainGame.class.getName()).getConstructor().newInstance();
            assertThat(((Supplier<?>) game).get()).isEqualTo(3f);
        }
    }
}
