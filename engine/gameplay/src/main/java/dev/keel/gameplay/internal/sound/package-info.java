/** Reads the headers of sound files, so that a sound ends on time with nothing decoded. */
@NullMarked
package dev.keel.gameplay.internal.sound;

import org.jspecify.annotations.NullMarked;
