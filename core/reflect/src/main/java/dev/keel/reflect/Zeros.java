package dev.keel.reflect;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The defaults of a record's components, which have no initialisers to give them any. */
final class Zeros {
    private Zeros() {}

    static @Nullable Object of(ValueType type) {
        if (isNull(type)) {
            return null;
        }
        return switch (type.kind()) {
            case BOOLEAN -> false;
            case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE -> type.convert(0);
            case CHAR -> '\0';
            case STRING -> "";
            case ENUM -> Array.get(type.javaClass().getEnumConstants(), 0);
            case ARRAY, LIST, SET -> type.containerOf(List.of());
            case MAP -> new LinkedHashMap<>();
            case OPTIONAL -> Optional.empty();
            case STRUCT -> type.type().create();
            case REFERENCE -> new Signal<>();
            case SLOT, LEAF -> null;
        };
    }

    static boolean isNull(ValueType type) {
        return type.isNullable()
                || switch (type.kind()) {
                    case SLOT, LEAF -> true;
                    case REFERENCE -> type.javaClass() != Signal.class;
                    case ENUM -> type.javaClass().getEnumConstants().length == 0;
                    case STRUCT -> containsItself(type.type());
                    default -> false;
                };
    }

    /** Whether filling a record's components with new records would never end. */
    private static boolean containsItself(Type<?> type) {
        Set<Type<?>> seen = new HashSet<>();
        Deque<Type<?>> open = new ArrayDeque<>(List.of(type));
        while (!open.isEmpty()) {
            Type<?> next = open.pop();
            if (next.javaClass().isRecord()) {
                next.properties().stream()
                        .map(Property::declaredType)
                        .filter(part -> part.kind() == Kind.STRUCT)
                        .map(ValueType::type)
                        .filter(seen::add)
                        .forEach(open::push);
            }
        }
        return seen.contains(type);
    }
}
