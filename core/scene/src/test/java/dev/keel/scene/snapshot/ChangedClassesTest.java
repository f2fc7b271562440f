package dev.keel.scene.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.data.Migration;
import dev.keel.data.SavedValue;
import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.EntityMethod;
import dev.keel.ecs.Requires;
import dev.keel.ecs.World;
import dev.keel.reflect.Component;
import dev.keel.reflect.Expose;
import dev.keel.reflect.FormerName;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.scene.Transform;
import dev.keel.scene.snapshot.Farm.Animal;
import dev.keel.scene.snapshot.Farm.Crop;
import dev.keel.scene.snapshot.Farm.Diary;
import dev.keel.scene.snapshot.Farm.Seeds;
import dev.keel.scene.snapshot.Farm.Weed;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** A release of a game is a world that knows only some of these classes. */
class ChangedClassesTest {
    private final List<String> reports = new ArrayList<>();

    private World release(Class<?>... classes) {
        TypeRegistry types = new TypeRegistry();
        for (Class<?> each : classes) {
            types.add("game", Type.of(each));
        }
        World world = new World(types);
        world.onProblem(problem -> reports.add(problem.toString()));
        return world;
    }

    private static World restored(World from, World into) {
        Snapshot.of(from).restore(into);
        return into;
    }

    private static Entity named(World world, String name) {
        return world.find(name).orElseThrow();
    }

    @Component
    static final class OldHealth {
        int hp = 10;
        int armour = 3;
        int luck;

        @Expose
        void mend() {}
    }

    @Component
    @FormerName("OldHealth")
    @Requires(Weed.class)
    static final class NewHealth {
        float regeneration = 0.5f;
        long armour = 99;

        @FormerName("hp")
        double points;

        @Expose
        @FormerName("mend")
        void heal() {
            points++;
        }
    }

    private World oldGame() {
        World old = release(OldHealth.class);
        Entity hero = old.spawn(new OldHealth());
        old.setName(hero, "Hero");
        old.spawn(new OldHealth());
        old.clock().after(1, new EntityMethod(old, hero, OldHealth.class, "mend"));
        return old;
    }

    @Test
    void aRenamedClassKeepsItsValuesWhateverTheNewDefaultsAndALostFieldIsReported() {
        World now = restored(oldGame(), release(Weed.class, NewHealth.class));
        now.step(2);
        NewHealth health = now.read(named(now, "Hero"), NewHealth.class);
        assertThat(List.of(health.points, health.armour, health.regeneration)).isEqualTo(List.of(11.0, 3L, 0.5f));
        assertThat(now.has(named(now, "Hero"), Weed.class)).isTrue();
        assertThat(reports)
                .containsExactly("snapshot: warning: Hero/NewHealth.luck: the saved value is dropped, because NewHealth"
                        + " has no such field now (and 1 more like it)."
                        + " Fix: if it was renamed, put @FormerName(\"luck\") on the new field");
    }

    @Test
    void aClassRenamedWithoutItsFormerNameIsReportedAndSoIsItsTimer() {
        restored(oldGame(), release());
        assertThat(reports)
                .satisfiesExactly(
                        timer -> assertThat(timer).contains("OldHealth.mend: a timer that calls it is dropped"),
                        part -> assertThat(part).contains("Hero/OldHealth", "kept for the next save", "@FormerName"));
    }

    @Test
    void unknownPartsAndSingletonsPassThroughAndLiveAgainWhenTheirClassesReturn() {
        Farm modded = new Farm();
        Crop crop = new Crop();
        crop.age = 12;
        Entity goat = modded.world.spawn(crop, new Animal(), Transform.at(1, 2, 3));
        modded.world.setName(goat, "Goat");
        modded.world.setName(modded.world.spawn(crop), "Eaten");
        modded.world.step(0.01f);
        modded.world.singleton(Diary.class).dawn.connect(new EntityMethod(modded.world, goat, Crop.class, "grow"));

        Class<?>[] plain = {Transform.class, Vector3f.class, Quaternionf.class, Seeds.class};
        World without = restored(modded.world, release(plain));
        assertThat(without.parts(named(without, "Goat"))).singleElement().isInstanceOf(Transform.class);
        without.destroy(named(without, "Eaten"));
        without.setName(without.spawn(new Seeds(1)), "Heir");
        without.set(named(without, "Goat"), new Seeds(4));

        Farm again = new Farm();
        World back = restored(restored(without, release(plain)), again.world);
        back.singleton(Diary.class).dawn.emit();
        back.step(0.01f);
        Entity same = named(back, "Goat");
        assertThat(back.read(same, Crop.class).age).isEqualTo(13);
        assertThat(back.read(same, Seeds.class).count()).isEqualTo(4);
        assertThat(back.<Animal>get(same, Animal.class)).matches(animal -> animal.starts == 1 && animal.loads == 1);
        assertThat(back.has(named(back, "Heir"), Crop.class)).isFalse();
        assertThat(again.problems).isEmpty();
    }

    @Component
    static final class Purse {
        int coins;
        int seeds;
    }

    @Reflect
    static final class Wallet extends Behaviour {
        int cents;
    }

    @Reflect
    static final class SplitPurse implements Migration {
        @Override
        public String type() {
            return "Purse";
        }

        @Override
        public void migrate(SavedValue old) {
            old.addPart(new Seeds((int) old.number("seeds")));
            old.setType("Wallet");
            old.set("cents", 100 * old.number("coins"));
            if (old.number("coins") == 0) {
                old.discard();
            }
            old.remove("coins");
            old.remove("seeds");
        }
    }

    @Test
    void aMigrationCanChangeSplitAndDiscardParts() {
        World old = release(Purse.class);
        Purse purse = new Purse();
        purse.seeds = 2;
        old.setName(old.spawn(purse), "Poor");
        purse.coins = 3;
        old.setName(old.spawn(purse), "Rich");

        World now = restored(old, release(Wallet.class, Seeds.class, SplitPurse.class));
        assertThat(now.parts(named(now, "Poor"))).containsExactly(new Seeds(2));
        assertThat(now.<Wallet>get(named(now, "Rich"), Wallet.class).cents).isEqualTo(300);
        assertThat(now.read(named(now, "Rich"), Seeds.class)).isEqualTo(new Seeds(2));
        assertThat(reports).isEmpty();
    }

    @Component
    record OldLevel(int number) {}

    @Component
    @FormerName("OldLevel")
    record NewLevel(int number) {
        NewLevel {
            if (number < 0) {
                throw new IllegalArgumentException("no level is negative");
            }
        }
    }

    @Test
    void aValueThatIsRefusedHalfwayIsNamedAndLeavesTheWorldAsItWas() {
        World old = release(OldLevel.class);
        Entity tower = old.spawn(new OldLevel(1));
        Entity cellar = old.spawn(new OldLevel(-1));
        old.setName(tower, "Tower");
        old.setName(cellar, "Cellar");
        old.setParent(cellar, tower);
        old.clock("extra");

        World now = release(NewLevel.class, Wallet.class);
        Wallet wallet = new Wallet();
        Entity mine = now.spawn(new NewLevel(5), wallet);
        now.step(1);
        byte[] before = Snapshot.of(now).toBytes();
        assertThatThrownBy(() -> restored(old, now))
                .isInstanceOf(ProblemException.class)
                .hasMessageContainingAll("snapshot: Tower/Cellar/NewLevel", "no level is negative");
        assertThat(Snapshot.of(now).toBytes()).isEqualTo(before);
        assertThat(wallet.entity()).isEqualTo(mine);
    }

    @Test
    void typesMayBeRegisteredInAnotherOrder() {
        World first = release(Seeds.class, Weed.class, OldLevel.class);
        first.setName(first.spawn(new Seeds(1), new OldLevel(2)), "Field");
        World second = restored(first, release(OldLevel.class, Weed.class, Seeds.class));
        assertThat(second.parts(named(second, "Field"))).containsExactlyInAnyOrder(new Seeds(1), new OldLevel(2));
    }
}
