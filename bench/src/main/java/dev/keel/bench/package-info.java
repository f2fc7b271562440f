/** Measures Keel's loops against the same work written by hand over arrays. */
@NullMarked
package dev.keel.bench;

import org.jspecify.annotations.NullMarked;
