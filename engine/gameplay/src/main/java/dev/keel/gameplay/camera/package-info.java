/** Works out where the world is seen from. Draws nothing. */
@NullMarked
package dev.keel.gameplay.camera;

import org.jspecify.annotations.NullMarked;
