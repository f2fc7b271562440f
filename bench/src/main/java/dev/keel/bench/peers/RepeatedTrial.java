package dev.keel.bench.peers;

import dev.keel.bench.Cost;
import java.util.function.LongSupplier;

/** A pass that can be run again and again on one world. */
final class RepeatedTrial implements Trial {
    private static final double TURN_NANOS = 20e6;

    private final int entities;
    private final Runnable pass;
    private final LongSupplier outcome;
    private int passes = 1;

    RepeatedTrial(int entities, Runnable pass, LongSupplier outcome) {
        this.entities = entities;
        this.pass = pass;
        this.outcome = outcome;
    }

    static Trial moving(int entities, Mover mover) {
        return new RepeatedTrial(entities, mover::move, () -> {
            mover.move();
            return mover.digest();
        });
    }

    @Override
    public Cost takeTurn() {
        if (passes > 1) {
            // The others' turns have emptied the caches. A pass longer than a turn does not fit in them anyway.
            pass.run();
        }
        Cost cost = Cost.of(pass, passes);
        passes = (int) Math.ceil(TURN_NANOS / Math.max(cost.nanos(), 1));
        return cost.per(entities);
    }

    @Override
    public long outcome() {
        return outcome.getAsLong();
    }
}
