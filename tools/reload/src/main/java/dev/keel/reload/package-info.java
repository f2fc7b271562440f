/** Compiles a project's Java, watches its files, and swaps changes into a running game. */
@NullMarked
package dev.keel.reload;

import org.jspecify.annotations.NullMarked;
