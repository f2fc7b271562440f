package dev.keel.bench.peers;

import static dev.keel.bench.peers.Contender.ARTEMIS;
import static dev.keel.bench.peers.Contender.ASHLEY;
import static dev.keel.bench.peers.Contender.BASELINE;
import static dev.keel.bench.peers.Contender.DOMINION;
import static dev.keel.bench.peers.Contender.KEEL;
import static dev.keel.bench.peers.Contender.PEERS;
import static dev.keel.bench.peers.Target.bytesAtMost;
import static dev.keel.bench.peers.Target.nothingAllocated;
import static dev.keel.bench.peers.Target.speedAtLeast;
import static dev.keel.bench.peers.Target.timeAtMost;

import java.util.List;

/** A row of the report. */
enum Work {
    ITERATE("Iterate"),
    CHURN("Iterate after churn"),
    TRANSFORM("Iterate Transform"),
    ARCHETYPES("Iterate 1,000 archetypes"),
    PARALLEL("Iterate in parallel"),
    SPAWN("Spawn"),
    BULK_SPAWN("Spawn in bulk"),
    ADD_REMOVE("Add and remove"),
    READ("Random read"),
    DESTROY("Destroy"),
    MEMORY("Memory");

    /** Beyond this, Ashley's world does not fit in the heap beside the others. */
    static final int MOST_FOR_PEERS = 1_000_000;

    /** See {@link Trials#ASHLEY_REMOVALS}. */
    static final int MOST_FOR_ASHLEY_TO_CHURN = 100_000;

    final String title;

    Work(String title) {
        this.title = title;
    }

    Trial prepare(Contender contender, int size) {
        return switch (this) {
            case ITERATE -> Trials.iterate(contender, size);
            case CHURN -> Trials.iterateAfterChurn(contender, size);
            case TRANSFORM -> Trials.iterateTransforms(contender, size);
            case ARCHETYPES -> Trials.iterateArchetypes(contender, size);
            case PARALLEL -> RepeatedTrial.moving(size, new Orbits(size, contender == KEEL));
            case SPAWN -> Trials.spawn(contender, size);
            case BULK_SPAWN -> Trials.spawnInBulk(contender, size);
            case ADD_REMOVE -> Trials.addAndRemove(contender, size);
            case READ -> Trials.read(contender, size);
            case DESTROY -> Trials.destroy(contender, size);
            case MEMORY -> new MemoryTrial(contender, size);
        };
    }

    List<Target> targets() {
        List<Contender> others = List.of(DOMINION, ASHLEY);
        return switch (this) {
            case ITERATE, CHURN -> List.of(timeAtMost(1.2, BASELINE), speedAtLeast(8, PEERS), nothingAllocated());
            case TRANSFORM -> List.of(speedAtLeast(2, PEERS), nothingAllocated());
            case ARCHETYPES -> List.of(timeAtMost(2, BASELINE));
            case PARALLEL -> List.of(speedAtLeast(1.7, List.of(BASELINE)));
            case SPAWN -> List.of(speedAtLeast(1, PEERS));
            case BULK_SPAWN -> List.of(speedAtLeast(3, PEERS));
            case ADD_REMOVE -> List.of(timeAtMost(1.5, ARTEMIS), speedAtLeast(1, others));
            case READ, DESTROY -> List.of(timeAtMost(2, ARTEMIS), speedAtLeast(1, others));
            case MEMORY -> List.of(bytesAtMost(48));
        };
    }

    boolean admits(Contender contender, int size) {
        if (contender == KEEL) {
            return true;
        }
        if (contender == BASELINE) {
            return !usesUpItsWorld() && this != ADD_REMOVE && this != READ;
        }
        int most = this == CHURN && contender == ASHLEY ? MOST_FOR_ASHLEY_TO_CHURN : MOST_FOR_PEERS;
        return hasPeers() && size <= most;
    }

    boolean hasPeers() {
        return this != ARCHETYPES && this != PARALLEL;
    }

    boolean usesUpItsWorld() {
        return this == SPAWN || this == BULK_SPAWN || this == DESTROY;
    }

    /** What a contender is called in this row. */
    String titleOf(Contender contender) {
        if (contender != BASELINE) {
            return contender.title;
        }
        return switch (this) {
            case ARCHETYPES -> "one archetype";
            case PARALLEL -> "one thread";
            default -> "bare arrays";
        };
    }
}
