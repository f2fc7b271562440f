/** Plays a world's sounds aloud through OpenAL. It only reads the world, which keeps their time itself. */
@NullMarked
package dev.keel.render.internal.sound;

import org.jspecify.annotations.NullMarked;
