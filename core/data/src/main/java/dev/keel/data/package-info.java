/**
 * Text to trees of values, and trees to reflected values, in both directions. Knows every type through
 * {@code dev.keel.reflect} and none by name; what a scene is belongs to {@code dev.keel.scene}.
 */
@NullMarked
package dev.keel.data;

import org.jspecify.annotations.NullMarked;
