/** Reads outline fonts and turns their glyphs into distance fields, in Java alone. It knows nothing of OpenGL. */
@NullMarked
package dev.keel.render.internal.font;

import org.jspecify.annotations.NullMarked;
