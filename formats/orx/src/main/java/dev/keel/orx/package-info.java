/** Opens Orx config files as Keel projects, and reads a game's own keys. It runs nothing: Keel's components do that. */
@NullMarked
package dev.keel.orx;

import org.jspecify.annotations.NullMarked;
