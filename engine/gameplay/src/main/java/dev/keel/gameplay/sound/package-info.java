/** What is sounding, how loud, and how far it has got. Opens no device: playing it aloud is the renderer's job. */
@NullMarked
package dev.keel.gameplay.sound;

import org.jspecify.annotations.NullMarked;
