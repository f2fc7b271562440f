package dev.keel.bench.peers;

import java.util.List;

/** A column of the report. */
enum Contender {
    KEEL("Keel"),
    ARTEMIS("Artemis"),
    DOMINION("Dominion"),
    ASHLEY("Ashley"),
    /** What else a work holds Keel against: bare arrays, or Keel itself in the simple case. */
    BASELINE("Baseline");

    static final List<Contender> PEERS = List.of(ARTEMIS, DOMINION, ASHLEY);
    static final List<Contender> LIBRARIES = List.of(KEEL, ARTEMIS, DOMINION, ASHLEY);

    final String title;

    Contender(String title) {
        this.title = title;
    }

    /** An empty world, with so many slots for handles. */
    Library newWorld(int slots) {
        return switch (this) {
            case KEEL -> new KeelLibrary(slots);
            case ARTEMIS -> new ArtemisLibrary(slots);
            case DOMINION -> new DominionLibrary(slots);
            case ASHLEY -> new AshleyLibrary(slots);
            case BASELINE -> throw new IllegalStateException("The baseline is no library.");
        };
    }

    /** So many entities with a position and a velocity. */
    Mover positions(int count) {
        if (this == BASELINE) {
            return new BareArrays(count);
        }
        Library world = newWorld(0);
        world.spawn(count);
        return world;
    }

    /** So many entities with a transform and a velocity. */
    Mover transforms(int count) {
        return switch (this) {
            case KEEL -> new KeelLibrary.Transforms(count);
            case ARTEMIS -> new ArtemisLibrary.Transforms(count);
            case DOMINION -> new DominionLibrary.Transforms(count);
            case ASHLEY -> new AshleyLibrary.Transforms(count);
            case BASELINE -> new BareArrays(count);
        };
    }
}
