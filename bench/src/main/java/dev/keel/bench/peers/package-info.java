/**
 * Measures Keel beside Artemis-odb, Dominion and Ashley. Every library has its own copy of each timed loop, so that the
 * JIT sees only that library in it.
 */
@NullMarked
package dev.keel.bench.peers;

import org.jspecify.annotations.NullMarked;
