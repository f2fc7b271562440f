package dev.keel.bench.peers;

import dev.keel.bench.Cost;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Work that uses its world up, so that each turn has a new one, which is built off the clock. */
record OneShotTrial(int entities, Supplier<Library> start, Consumer<Library> work) implements Trial {
    @Override
    public Cost takeTurn() {
        // Nobody pays for the garbage of the turn before.
        System.gc();
        try (Library world = start.get()) {
            return Cost.of(() -> work.accept(world), 1).per(entities);
        }
    }

    @Override
    public long outcome() {
        try (Library world = start.get()) {
            work.accept(world);
            world.move();
            return world.digest();
        }
    }
}
