/** What goes where on the screen: viewports and overlays, as plain data. Drawing is left to {@code dev.keel.render}. */
@NullMarked
package dev.keel.gameplay.screen;

import org.jspecify.annotations.NullMarked;
