package dev.keel.lua;

import dev.keel.reflect.Component;
import dev.keel.scene.Asset;
import org.jspecify.annotations.Nullable;

/** Lua that runs for its object. Changing either field starts the script afresh. */
@Component
public final class Script {
    /** Lua source, or just the path of a {@code .lua} file in the project. */
    public String luaScript = "";

    /** A Lua file in the project, which runs in place of {@link #luaScript}. */
    public @Nullable Asset file;

    /** A script that does nothing. */
    public Script() {}

    /** A script with the given {@link #luaScript}. */
    public Script(String luaScript) {
        this.luaScript = luaScript;
    }
}
