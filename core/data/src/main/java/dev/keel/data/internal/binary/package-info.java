/**
 * Reflected values to bytes and back, as tables of columns that carry the shapes of their types. Reading gives trees
 * that need no classes, and a {@link dev.keel.data.internal.binary.Binder} turns those into today's classes. Snapshots
 * are its only user; docs/saves.md describes the bytes.
 */
@NullMarked
package dev.keel.data.internal.binary;

import org.jspecify.annotations.NullMarked;
