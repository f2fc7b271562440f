/** What every layer shares: the description of a frame, and ways to follow a world by its changes. */
@NullMarked
package dev.keel.render.internal.frame;

import org.jspecify.annotations.NullMarked;
