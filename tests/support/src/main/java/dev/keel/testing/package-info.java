/** What the tests of every module share. Never on a game's class path. */
@NullMarked
package dev.keel.testing;

import org.jspecify.annotations.NullMarked;
