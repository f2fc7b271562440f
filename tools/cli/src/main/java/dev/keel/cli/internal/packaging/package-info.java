/** Writes the folder that a player runs: a small Java, the jars that a game needs, its files, and a launcher. */
@NullMarked
package dev.keel.cli.internal.packaging;

import org.jspecify.annotations.NullMarked;
