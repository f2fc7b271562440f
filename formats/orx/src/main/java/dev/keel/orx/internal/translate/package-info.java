/** Turns sections into Keel's documents. This is the one place that names Orx's keys and Keel's properties side by side. */
@NullMarked
package dev.keel.orx.internal.translate;

import org.jspecify.annotations.NullMarked;
