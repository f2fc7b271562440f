/** The graphics context and its buffers. Nothing here knows of a world. */
@NullMarked
package dev.keel.render.internal.gl;

import org.jspecify.annotations.NullMarked;
