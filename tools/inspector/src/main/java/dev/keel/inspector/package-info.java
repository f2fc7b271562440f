/**
 * Shows any reflected value as Dear ImGui widgets, and makes every edit undoable. It opens no window and draws no pixel:
 * its host gives it a frame.
 */
@NullMarked
package dev.keel.inspector;

import org.jspecify.annotations.NullMarked;
