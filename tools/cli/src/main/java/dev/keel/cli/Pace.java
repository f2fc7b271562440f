package dev.keel.cli;

import java.util.Optional;

/**
 * How a run steps.
 *
 * @param ticks how many to run, if anyone has said
 */
record Pace(float dt, Optional<Long> ticks) {}
