/** Turns a running world into bytes and back. Learns about fields from {@code dev.keel.reflect}; never runs systems. */
@NullMarked
package dev.keel.scene.snapshot;

import org.jspecify.annotations.NullMarked;
