/**
 * Reads a Piccolo project in place, as Keel's scene documents. It has no runtime, and no code for any one component:
 * reflection and one table of names guide it.
 */
@NullMarked
package dev.keel.piccolo;

import org.jspecify.annotations.NullMarked;
