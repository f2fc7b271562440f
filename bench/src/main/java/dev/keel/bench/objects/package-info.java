/** One fountain of fading sparks, described to Keel in files and written by hand on Artemis. */
@NullMarked
package dev.keel.bench.objects;

import org.jspecify.annotations.NullMarked;
