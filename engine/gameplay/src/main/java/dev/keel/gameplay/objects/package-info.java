/** What makes objects come, move and go from data alone: motion, lifetimes and spawners, and the module that runs them. */
@NullMarked
package dev.keel.gameplay.objects;

import org.jspecify.annotations.NullMarked;
