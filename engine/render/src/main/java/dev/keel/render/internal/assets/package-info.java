/** Loads a project's pictures for drawing, and lets them go when the world does. */
@NullMarked
package dev.keel.render.internal.assets;

import org.jspecify.annotations.NullMarked;
