/** What drawing costs the processor. It uses the renderer's internals, since a window cannot time a sync apart from its drawing. */
@NullMarked
package dev.keel.bench.render;

import org.jspecify.annotations.NullMarked;
