/** Writes hidden classes that reach the fields of a user's classes at full speed. Knows nothing of worlds. */
@NullMarked
package dev.keel.ecs.internal.bytecode;

import org.jspecify.annotations.NullMarked;
