package dev.keel.ecs;

import dev.keel.reflect.Component;
import dev.keel.reflect.Hidden;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.ReflectForeign;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The parts that the tests share. */
@ReflectForeign(value = Vector3f.class, tuple = true)
@ReflectForeign(value = Quaternionf.class, tuple = true)
final class Samples {
    private Samples() {}

    interface Resettable {
        void reset();

        default void resetTwice() {
            reset();
            reset();
        }
    }

    @Component
    static class Position implements Resettable {
        float x;
        float y;
        float z;

        Position() {}

        Position(float x, float y, float z) {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        void advance(@In Velocity v) {
            x += v.x;
            y += v.y;
            z += v.z;
        }

        Position self() {
            return this;
        }

        @Override
        public void reset() {
            y = 0;
        }
    }

    @Component
    static class Velocity {
        float x = 1;
        float y = 2;
        float z = 3;
    }

    @Component
    static class Frozen {}

    @Component
    static class Burning {}

    @Component
    record Score(int points, String holder) {}

    @Component
    static class Pose {
        final Vector3f position = new Vector3f();
        Quaternionf rotation = new Quaternionf();
        Vector3f scale = new Vector3f(1, 1, 1);
        int moves;
    }

    @Reflect
    static class Item {
        int count;

        Item() {}

        Item(int count) {
            this.count = count;
        }

        void bump() {
            count++;
        }
    }

    @Reflect
    static class RareItem extends Item {
        String title = "";

        @Override
        void bump() {
            count += 100;
            title += "!";
        }
    }

    @Component
    static class Bag {
        Item favourite = new Item();
        List<Item> items = new ArrayList<>();
        Map<String, Integer> coins = new LinkedHashMap<>();
        int[] slots = new int[3];
        String label = "";
    }

    @Reflect
    record Span(int from, int to) {}

    @Component
    record Aim(Vector3f direction, Span range, List<String> notes) {}

    enum Mood {
        CALM,
        ANGRY
    }

    static class Base {
        private int inherited = 7;

        int inherited() {
            return inherited;
        }

        void inherit(int value) {
            inherited = value;
        }
    }

    @Component
    static class Everything extends Base {
        boolean flag;
        byte tiny;
        short small;
        char letter = 'a';
        int whole;
        long large;
        float single;
        double precise;
        String text = "";
        Mood mood = Mood.CALM;
        Entity target;
        Span span = new Span(0, 1);
        transient int cached;

        @Hidden
        int hidden;
    }

    interface Openable {
        void open();
    }

    static class Door extends Behaviour implements Openable {
        int opened;

        @Override
        public void open() {
            opened++;
        }
    }

    static class TrapDoor extends Door {}
}
