package dev.keel.data.internal.binary;

import dev.keel.reflect.ValueType;
import java.util.Arrays;
import java.util.List;

/**
 * What a field holds, as far as its bytes are concerned. It names no struct: each struct value names its own shape.
 *
 * @param contents the element of a container; the key and the value of a map
 * @param constants the names of an enum's constants
 */
public record Form(Tag tag, List<Form> contents, List<String> constants) {
    public static Form of(Tag tag, Form... contents) {
        return new Form(tag, List.of(contents), List.of());
    }

    public static Form of(ValueType type) {
        return switch (type.kind()) {
            case BOOLEAN, BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, CHAR -> {
                Form primitive = of(Tag.valueOf(type.kind().name()));
                yield type.javaClass().isPrimitive() ? primitive : of(Tag.BOXED, primitive);
            }
            case STRING, LEAF -> of(Tag.TEXT);
            case ENUM ->
                new Form(
                        Tag.ENUM,
                        List.of(),
                        Arrays.stream(type.javaClass().getEnumConstants())
                                .map(constant -> ((Enum<?>) constant).name())
                                .toList());
            case STRUCT, SLOT -> of(Tag.STRUCT);
            case REFERENCE -> of(Tag.REFERENCE);
            case OPTIONAL -> of(Tag.OPTIONAL, of(type.element()));
            case ARRAY, LIST, SET -> of(Tag.LIST, of(type.element()));
            case MAP -> of(Tag.MAP, of(type.key()), of(type.element()));
        };
    }

    Form key() {
        return contents.get(0);
    }

    Form element() {
        return contents.get(contents.size() - 1);
    }
}
