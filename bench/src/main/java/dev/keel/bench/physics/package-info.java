/** Measures what a world adds to the cost of Jolt's own step. */
@NullMarked
package dev.keel.bench.physics;

import org.jspecify.annotations.NullMarked;
