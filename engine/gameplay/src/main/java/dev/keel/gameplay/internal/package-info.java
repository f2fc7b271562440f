/** What the motor and the cameras share. Not API. */
@NullMarked
package dev.keel.gameplay.internal;

import org.jspecify.annotations.NullMarked;
