package dev.keel.lua.internal.bridge;

import dev.keel.reflect.Signal;
import dev.keel.reflect.ValueType;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** The sorts of value that Lua has a metatable for. */
enum ViewKind {
    STRUCT(0, 0),
    LIST(1, 0),
    MAP(2, 0),
    SIGNAL(3, 0),
    VEC2(4, 2),
    VEC3(5, 3),
    VEC4(6, 4),
    QUAT(7, 4);

    static final List<String> AXES = List.of("x", "y", "z", "w");

    /** As proxies.lua has it. */
    final int number;

    /** How many numbers a vector has; zero for anything else. */
    final int size;

    ViewKind(int number, int size) {
        this.number = number;
        this.size = size;
    }

    /** Null for what Lua gets as a plain value or an object. */
    static @Nullable ViewKind of(ValueType type) {
        return switch (type.kind()) {
            case STRUCT, SLOT -> ofStruct(type.javaClass());
            case ARRAY, LIST, SET -> LIST;
            case MAP -> MAP;
            case REFERENCE -> type.javaClass() == Signal.class ? SIGNAL : null;
            default -> null;
        };
    }

    static ViewKind ofStruct(Class<?> type) {
        if (type == Vector3f.class) {
            return VEC3;
        } else if (type == Quaternionf.class) {
            return QUAT;
        }
        return type == Vector2f.class ? VEC2 : type == Vector4f.class ? VEC4 : STRUCT;
    }
}
