package dev.keel.reflect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;

/** Declarations of every shape that the tests reflect. */
final class Samples {
    private Samples() {}

    enum Mood {
        CALM,
        VERY_ANGRY
    }

    @Reference
    record Handle(int id) {}

    @Reflect(tuple = true)
    static class Point {
        float x;
        float y;

        @Expose
        void shift(float by) {
            x += by;
        }
    }

    @Reflect
    record Span(@Range(min = 0) int from, int to, List<String> notes) {}

    @Reflect
    sealed interface Figure permits Disc, Square {}

    static final class Disc implements Figure {
        double radius = 1;
    }

    record Square(float side) implements Figure {}

    static class Unreflected<T> {
        private T inherited;

        T inherited() {
            return inherited;
        }
    }

    @Reflect
    abstract static class Creature extends Unreflected<String> {
        @Range(min = 0, max = 100)
        @FormerName("hp")
        private int health = 10;

        int health() {
            return health;
        }

        @Expose
        String greet() {
            return "...";
        }
    }

    @Reflect(name = "Ogre")
    @FormerName("Troll")
    static class Monster extends Creature {
        static int population;

        @Range(max = 0.1)
        float drag;

        long seed;
        byte level;
        boolean awake;
        Mood mood = Mood.CALM;
        String nickname;
        String title = "";
        final Point home = new Point();
        Span span = new Span(1, 2, List.of());
        Figure figure = new Disc();
        List<Point> route = new ArrayList<>();
        List<Integer> fixed = List.of(1, 2);
        int[] dice = {1, 2, 3};
        Map<String, Span> named = new HashMap<>();
        Optional<Span> spare = Optional.empty();
        Handle handle;

        @ReadOnly
        Point born = new Point();

        @State
        float timer;

        @Hidden
        IntSupplier brain = () -> 1;

        @Hidden
        List<int[]> memory = new ArrayList<>();

        transient int scratch;

        private Monster() {}

        @Expose
        @Override
        String greet() {
            return "Grr";
        }

        @Expose
        @SuppressWarnings("unused") // Called by name.
        private int hit(@Range(min = 1) int damage) {
            return damage * 2;
        }

        @Expose
        String hit(Mood why) {
            return "because " + why;
        }

        @Expose
        static int count() {
            return population;
        }
    }

    @Component(fields = Members.MARKED, methods = Members.ALL)
    static class Choosy {
        @Expose
        int shown;

        int unmarked;

        void open() {}

        @Hidden
        void closed() {}
    }

    @Reflect
    static class Chain {
        Chain next;
    }

    static Monster monster() {
        return Type.of(Monster.class).create();
    }
}
