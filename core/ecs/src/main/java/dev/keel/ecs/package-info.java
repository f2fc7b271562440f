/**
 * Worlds: entities with their components and behaviours, the queries that loop over them, and the systems and modules
 * that run each tick. Learns about classes from {@code dev.keel.reflect}; knows no file format.
 */
@NullMarked
package dev.keel.ecs;

import org.jspecify.annotations.NullMarked;
