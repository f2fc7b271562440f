/** One crowd of skeletons, posed by Keel and by jMonkeyEngine. */
@NullMarked
package dev.keel.bench.animation;

import org.jspecify.annotations.NullMarked;
