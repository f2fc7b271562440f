/** The operating system's window and its devices, for a game and for the editor. */
@NullMarked
package dev.keel.render.internal.window;

import org.jspecify.annotations.NullMarked;
