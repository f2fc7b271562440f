/** The {@code keel} command. It reads options, puts modules together and prints; the work is theirs. */
@NullMarked
package dev.keel.cli;

import org.jspecify.annotations.NullMarked;
