/** What a snapshot takes from a world and puts back. Knows nothing of bytes, which belong to {@code dev.keel.scene}. */
@NullMarked
package dev.keel.ecs.internal.image;

import org.jspecify.annotations.NullMarked;
