/**
 * Reads a loop body's bytecode to learn which fields it can read, write or let escape. It may find too much, never too
 * little. Not API.
 */
@NullMarked
package dev.keel.ecs.internal.analysis;

import org.jspecify.annotations.NullMarked;
