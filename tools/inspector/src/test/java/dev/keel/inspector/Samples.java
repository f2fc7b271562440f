package dev.keel.inspector;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.Requires;
import dev.keel.reflect.Category;
import dev.keel.reflect.Component;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Label;
import dev.keel.reflect.Leaf;
import dev.keel.reflect.Range;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Signal;
import dev.keel.reflect.State;
import dev.keel.reflect.Unit;
import dev.keel.scene.Asset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A property of every kind. */
final class Samples {
    private Samples() {}

    @Reflect
    enum Mood {
        CALM,
        @Label("Very angry")
        ANGRY
    }

    @Reflect(tuple = true, optionalTail = 1)
    static final class Tint {
        float r = 1;
        float g = 1;
        float b = 1;
        float a = 1;
    }

    @Reflect
    sealed interface Loot permits Coins, DoorKey {}

    record Coins(@Range(min = 0) int count) implements Loot {}

    record DoorKey(String door) implements Loot {}

    @Reflect
    static final class Stats {
        int strength = 3;
        Map<String, Integer> skills = new LinkedHashMap<>();
    }

    @Leaf
    static Duration parse(String text) {
        return Duration.parse(text);
    }

    abstract static class Being {
        int age = 20;
    }

    @Component
    static final class Hero extends Being {
        /** How high, 100%s sure. */
        @Range(min = 0, max = 10)
        @Unit("m")
        float jumpHeight = 1;

        double mass = 70;
        long seed = 9_007_199_254_740_993L;
        byte level;
        boolean brave;
        char initial = 'h';
        String title = "";
        Mood mood = Mood.CALM;
        Duration patience = Duration.ofSeconds(1);

        @Category("Looks")
        Tint tint = new Tint();

        Stats stats = new Stats();
        Optional<Integer> luck = Optional.empty();
        Stats twin;
        Loot loot;

        @ReadOnly
        int serial = 7;

        @State
        int steps;

        @Expose
        int grow(@Range(min = 0) int years) {
            age += years;
            steps++;
            return age;
        }
    }

    @Component
    static final class Bag {
        List<String> names = new ArrayList<>();
        int[] counts = {1, 2, 3};
        Set<Mood> moods = new LinkedHashSet<>();
        Map<String, Float> prices = new LinkedHashMap<>();
        Map<Mood, Coins> rewards = new LinkedHashMap<>();
        List<Loot> loot = new ArrayList<>();
    }

    @Component
    static final class Links {
        Entity target;
        List<Entity> friends = new ArrayList<>();
        Map<String, Entity> roles = new LinkedHashMap<>();
        Asset file;
        Lamp lamp;
    }

    @Reflect
    static final class Lamp extends Behaviour {
        boolean lit;
        final Signal<Void> switched = new Signal<>();
        private int watts = 40;

        @Expose
        int getWatts() {
            return watts;
        }

        void setWatts(int watts) {
            this.watts = watts;
            if (watts == 13) {
                throw new IllegalStateException("unlucky");
            }
        }

        @Expose
        void toggle() {
            lit = !lit;
        }
    }

    @Component
    @Requires(Bag.class)
    static final class Porter {}

    @Reflect
    static final class Weather {
        float wind;
    }
}
