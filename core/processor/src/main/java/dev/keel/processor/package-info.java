/**
 * Writes a descriptor for each reflected type, and the indexes, while javac runs. A mistake in a declaration is a
 * compile error on its own line. Nothing here is needed when a game runs.
 */
@NullMarked
package dev.keel.processor;

import org.jspecify.annotations.NullMarked;
