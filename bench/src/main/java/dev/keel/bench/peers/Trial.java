package dev.keel.bench.peers;

import dev.keel.bench.Cost;

/** One contender at one work, ready to take turns. */
interface Trial {
    /** Does the work for a short while, and gives its cost for one entity. */
    Cost takeTurn();

    /** Does the work once more, untimed, and gives a digest of the outcome that all contenders must agree on. */
    long outcome();
}
