package dev.keel.inspector;

import dev.keel.reflect.Kind;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which properties a search finds: by name, label or category, and by those of the structs in them. */
final class Search {
    static final int DEPTH = 4;

    private Search() {}

    static boolean findsItself(String search, Property property) {
        return search.isEmpty()
                || Chooser.matches(property.name(), search)
                || Chooser.matches(Labels.of(property.name(), property.metadata()), search)
                || Chooser.matches(property.metadata().category().orElse(""), search);
    }

    static boolean finds(String search, Property property, Object owner) {
        return finds(search, property, owner, 0);
    }

    private static boolean finds(String search, Property property, Object owner, int depth) {
        return findsItself(search, property)
                || (property.isField() && findsIn(search, property.get(owner), property.valueType(), depth));
    }

    private static boolean findsIn(String search, @Nullable Object value, ValueType type, int depth) {
        if (value == null || depth > DEPTH || Tuples.fitsOneLine(type)) {
            return false;
        }
        Collection<?> elements = switch (type.kind()) {
            case ARRAY, LIST, SET -> type.element().kind().isNumber() ? List.of() : type.elementsOf(value);
            case MAP -> ((Map<?, ?>) value).values();
            case OPTIONAL -> ((Optional<?>) value).stream().toList();
            default -> List.of();
        };
        return (type.kind() == Kind.STRUCT || type.kind() == Kind.SLOT)
                ? Type.ofValue(value).properties().stream()
                        .anyMatch(property -> finds(search, property, value, depth + 1))
                : elements.stream().anyMatch(element -> findsIn(search, element, type.element(), depth + 1));
    }
}
