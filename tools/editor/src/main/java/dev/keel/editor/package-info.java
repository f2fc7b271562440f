/**
 * The editor's window: its panels, its play mode and its files. Edits and their undo are those of {@code
 * dev.keel.inspector}, and pictures come from {@code dev.keel.render}.
 */
@NullMarked
package dev.keel.editor;

import org.jspecify.annotations.NullMarked;
