package dev.keel.scene.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Entity;
import dev.keel.ecs.EntityMethod;
import dev.keel.ecs.In;
import dev.keel.ecs.Phase;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import dev.keel.reflect.Component;
import dev.keel.reflect.Reference;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Signal;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.snapshot.Farm.Animal;
import dev.keel.scene.snapshot.Farm.Crop;
import dev.keel.scene.snapshot.Farm.Diary;
import dev.keel.scene.snapshot.Farm.Fence;
import dev.keel.scene.snapshot.Farm.Neighbour;
import dev.keel.scene.snapshot.Farm.Weed;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    private final Farm farm = new Farm();
    private final World world = farm.world;

    private Farm restoredElsewhere() {
        Farm other = new Farm();
        Snapshot.fromBytes(Snapshot.of(world).toBytes()).restore(other.world);
        return other;
    }

    @Property(seed = "21", tries = 40, shrinking = ShrinkingMode.OFF)
    void aRestoredGameGoesOnAsTheOriginalDoesInAFreshWorldAndInItsOwn(
            @ForAll long seed, @ForAll @IntRange(max = 60) int ticks) {
        Farm original = new Farm(seed, ticks);
        List<String> then = original.describe();
        Snapshot snapshot = Snapshot.of(original.world);
        original.play(30);
        List<String> later = original.describe();

        for (Farm resumed : List.of(new Farm(), original)) {
            snapshot.restore(resumed.world);
            assertThat(resumed.describe()).isEqualTo(then);
            resumed.play(30);
            assertThat(resumed.describe()).isEqualTo(later);
            assertThat(resumed.problems).isEmpty();
        }
    }

    @Property(seed = "22", tries = 20, shrinking = ShrinkingMode.OFF)
    void aRestoredWorldIsSavedAsTheSameBytes(@ForAll long seed) {
        Snapshot snapshot = Snapshot.of(new Farm(seed, 40).world);
        Farm other = new Farm();
        snapshot.restore(other.world);
        assertThat(Snapshot.of(other.world).toBytes()).isEqualTo(snapshot.toBytes());
    }

    @Test
    void entitiesOfSeveralChunksKeepTheirValuesAndTransientFieldsTakeTheDefault() {
        world.spawnMany(20_000, new Crop(), new Transform());
        world.forEach((Entity entity, Crop crop, Transform transform) -> {
            crop.age = entity.index();
            crop.cache = 0;
            transform.scale.z = entity.index();
        });
        long[] right = {0};
        restoredElsewhere()
                .world
                .forEach((Entity entity, @In Crop crop, @In Transform transform) -> right[0] +=
                        crop.age == entity.index() && transform.scale.z == crop.age && crop.cache == 7 ? 1 : 0);
        assertThat(right[0]).isEqualTo(20_000);
    }

    @Test
    void restoringTwiceGivesOneCopyOfEachEntity() {
        Entity weed = world.spawn(new Weed());
        Snapshot snapshot = Snapshot.of(world);
        snapshot.restore(world);
        snapshot.restore(world);
        assertThat(farm.entities()).containsExactly(weed);
    }

    @Test
    void referencesAtAnyDepthLeadIntoTheNewWorldAndADeadOneStaysDead() {
        Entity dead = world.spawn();
        world.destroy(dead);
        Entity heir = world.spawn();
        world.setName(heir, "Heir");
        Fence fence = new Fence();
        fence.first = new Neighbour(heir);
        fence.gates.put(heir, List.of(dead));
        world.setName(world.spawn(fence), "Fence");

        World other = restoredElsewhere().world;
        Fence restored = other.read(other.find("Fence").orElseThrow(), Fence.class);
        Entity newHeir = other.find("Heir").orElseThrow();
        assertThat(restored.first.entity()).isEqualTo(newHeir);
        assertThat(other.isAlive(restored.gates.get(newHeir).get(0))).isFalse();
    }

    @Reflect
    static final class Lantern extends Behaviour {
        transient List<String> heard = new ArrayList<>();
        boolean broken;

        @Override
        protected void start() {
            heard.add("start");
        }

        @Override
        protected void loaded() {
            heard.add("loaded");
        }

        @Override
        protected void update(float dt) {
            heard.add("update");
            if (broken) {
                throw new IllegalStateException("blown");
            }
        }

        @Override
        protected void stop() {
            heard.add("stop");
        }
    }

    @Test
    void theOldBehaviourStopsAndTheRestoredOneIsLoadedButNotStarted() {
        Lantern old = new Lantern();
        Entity entity = world.spawn(old);
        world.step(1);
        Snapshot.of(world).restore(world);
        world.step(1);
        assertThat(old.heard).containsExactly("start", "update", "stop");
        assertThat(world.<Lantern>get(entity, Lantern.class).heard).containsExactly("loaded", "update");
    }

    @Test
    void aBehaviourThatThrewStaysOffAndTheRestoreSaysSo() {
        Lantern lamp = new Lantern();
        lamp.broken = true;
        world.spawn(lamp);
        world.step(1);
        Farm other = restoredElsewhere();
        other.world.step(1);
        assertThat(other.world.<Lantern>get(other.entities().get(0), Lantern.class).heard)
                .isEmpty();
        assertThat(other.reports()).singleElement().asString().contains("#0/Lantern", "stays switched off");
    }

    @Test
    void aBehaviourMayReferToAnotherEntitys() {
        Animal first = new Animal();
        first.friend = new Farm.Goat();
        Entity one = world.spawn(first);
        Entity two = world.spawn(first.friend);
        Snapshot.of(world).restore(world);
        assertThat(world.<Animal>get(one, Animal.class).friend)
                .isSameAs(world.<Animal>get(two, Animal.class))
                .isNotSameAs(first.friend);
    }

    @Component
    static final class Cowbell {
        Signal<Void> rung = new Signal<>();
    }

    @Test
    void aSharedSignalIsSharedAgainWithItsMethodsAndWithoutItsLambdas() {
        Cowbell bell = new Cowbell();
        List<Entity> bells = List.of(world.spawn(bell), world.spawn(bell));
        Entity crop = world.spawn(new Crop());
        bell.rung.connect(new EntityMethod(world, crop, Crop.class, "grow"));
        bell.rung.connect(nothing -> world.destroy(crop));
        world.clock().after(0.5, () -> world.destroy(crop));
        Snapshot.of(world).restore(world);

        Signal<Void> rung = world.read(bells.get(0), Cowbell.class).rung;
        rung.emit();
        world.step(1);
        assertThat(world.read(bells.get(1), Cowbell.class).rung).isSameAs(rung);
        assertThat(world.read(crop, Crop.class).age).isEqualTo(1);
    }

    @Test
    void singletonsKeepTheirIdentityAndThoseThatCameLaterGoUnlessAModuleSetThem() {
        Diary diary = world.singleton(Diary.class);
        diary.digest = 5;
        Snapshot snapshot = Snapshot.of(world);
        diary.digest = 6;
        world.setSingleton(new Stage());
        EngineModule module = started -> started.setSingleton(new Cowbell());
        world.install(module);
        snapshot.restore(world);
        assertThat(diary.digest).isEqualTo(5);
        assertThat(world.singleton(Diary.class)).isSameAs(diary);
        assertThat(world.findSingleton(Stage.class)).isEmpty();
        assertThat(world.findSingleton(Cowbell.class)).isPresent();
    }

    @Test
    void aModuleSavesThroughASingletonAndHearsOfTheRestore() {
        long[] nativeState = {8};
        world.install(new EngineModule() {
            @Override
            public void start(World unused) {}

            @Override
            public void saving(World unused) {
                world.singleton(Diary.class).digest = nativeState[0];
            }

            @Override
            public void restored(World unused) {
                nativeState[0] = world.singleton(Diary.class).digest;
            }
        });
        Snapshot snapshot = Snapshot.of(world);
        nativeState[0] = 9;
        snapshot.restore(world);
        assertThat(nativeState).containsExactly(8);
    }

    @Test
    void noHookHearsOfARestoreAndEverythingCountsAsChanged() {
        world.spawn(new Crop());
        Query changed = world.query().changed(Crop.class);
        changed.forEach((Entity entity) -> {});
        List<Entity> heard = new ArrayList<>();
        world.onAdd(Crop.class, heard::add);
        world.onDestroy(heard::add);
        Snapshot.of(world).restore(world);
        assertThat(heard).isEmpty();
        changed.forEach((Entity entity) -> heard.add(entity));
        assertThat(heard).hasSize(1);
    }

    @Test
    void aSystemThatWasOffIsOffAgain() {
        world.addSystem("rain", Phase.UPDATE, (unused, dt) -> {}).setEnabled(false);
        Snapshot snapshot = Snapshot.of(world);
        world.system("rain").setEnabled(true);
        snapshot.restore(world);
        assertThat(world.system("rain").isEnabled()).isFalse();
    }

    @Test
    void aTickCannotTakeASnapshotButCanAskForOneAtItsEnd() {
        List<Snapshot> taken = new ArrayList<>();
        world.addSystem("checkpoint", Phase.UPDATE, (unused, dt) -> {
            assertThatThrownBy(() -> Snapshot.of(world)).hasMessageContaining("world.afterTick");
            world.afterTick(() -> taken.add(Snapshot.of(world)));
        });
        world.step(1);
        world.step(1);
        taken.get(0).restore(world);
        assertThat(taken).hasSize(2);
        assertThat(world.frame()).isEqualTo(1);
    }

    @Reference
    static final class Socket {}

    @Component
    static final class Landline {
        Socket socket;
    }

    @Test
    void whatCannotBeSavedIsReportedOnceHoweverOftenTheWorldIsSaved() {
        Landline line = new Landline();
        line.socket = new Socket();
        world.setName(world.spawn(line), "Phone");
        world.spawn(new Behaviour() {});
        world.setSingleton(new BitSet());
        Snapshot.of(world);
        Snapshot.of(world);
        assertThat(farm.reports())
                .satisfiesExactlyInAnyOrder(
                        reference ->
                                assertThat(reference).contains("Phone/Landline.socket: this is not saved", "Socket"),
                        behaviour -> assertThat(behaviour).contains("#1/", "not reflected"),
                        singleton -> assertThat(singleton).contains("BitSet: this singleton is not saved"));
    }
}
