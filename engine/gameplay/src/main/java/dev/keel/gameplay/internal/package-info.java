/** What gameplay's packages share. It is not API. */
@NullMarked
package dev.keel.gameplay.internal;

import org.jspecify.annotations.NullMarked;
