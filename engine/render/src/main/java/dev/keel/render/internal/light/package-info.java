/** The light that falls on surfaces: the sky's, the sun's and that of lamps, with their shadows. */
@NullMarked
package dev.keel.render.internal.light;

import org.jspecify.annotations.NullMarked;
