package dev.keel.lua.internal.bridge;

import dev.keel.reflect.Type;
import java.util.List;

/** The types through which scripts see an object, the world and a clock. */
public final class Faces {
    private Faces() {}

    /** In that order. */
    public static List<Type<?>> all() {
        return List.of(Type.of(GameObject.class), Type.of(GameWorld.class), Type.of(GameClock.class));
    }
}
