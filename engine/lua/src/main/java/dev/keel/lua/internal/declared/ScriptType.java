package dev.keel.lua.internal.declared;

import dev.keel.reflect.Type;
import dev.keel.scene.Asset;

/**
 * A component type that a Lua file declares.
 *
 * @param runs whether the file runs for each object that has the component: true for {@code script}
 */
public record ScriptType(Type<?> type, Asset file, boolean runs) {}
