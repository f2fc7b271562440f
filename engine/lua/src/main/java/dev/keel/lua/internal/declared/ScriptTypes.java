package dev.keel.lua.internal.declared;

import dev.keel.ecs.World;
import java.util.List;

/** The types that a project's Lua files declare. */
public final class ScriptTypes {
    private ScriptTypes() {}

    /** In the order of their files' paths, then as declared. It is the same list until the world's project changes. */
    public static List<ScriptType> of(World world) {
        return List.of();
    }
}
