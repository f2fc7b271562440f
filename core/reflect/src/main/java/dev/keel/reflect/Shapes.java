package dev.keel.reflect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** What follows from a type's properties and theirs in turn. Types may form cycles, so each is visited once. */
final class Shapes {
    private Shapes() {}

    static long fingerprint(Type<?> root) {
        // A struct is written as its number in this list, so neither its name nor a cycle gets into the text.
        List<Type<?>> structs = new ArrayList<>(List.of(root));
        StringBuilder text = new StringBuilder();
        root.constants().forEach(constant -> text.append(constant.name()).append(','));
        for (int i = 0; i < structs.size(); i++) {
            for (Property property : Walk.storedProperties(structs.get(i))) {
                text.append(property.name())
                        .append(':')
                        .append(describe(property.declaredType(), structs))
                        .append(',');
            }
            text.append(';');
        }
        try {
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256")
                            .digest(text.toString().getBytes(UTF_8)))
                    .getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    private static String describe(ValueType type, List<Type<?>> structs) {
        return type.kind()
                + switch (type.kind()) {
                    case ENUM -> Conversions.constantNames(type).toString();
                    case LEAF, SLOT, REFERENCE -> " " + type;
                    case ARRAY, LIST, SET, OPTIONAL -> " " + describe(type.element(), structs);
                    case MAP -> " " + describe(type.key(), structs) + " " + describe(type.element(), structs);
                    case STRUCT -> {
                        if (!structs.contains(type.type())) {
                            structs.add(type.type());
                        }
                        yield " " + structs.indexOf(type.type());
                    }
                    default -> "";
                };
    }

    static List<Property> referenceProperties(Type<?> type) {
        return Walk.storedProperties(type).stream()
                .filter(property -> reaches(property.declaredType(), Shapes::isReference))
                .toList();
    }

    /** Whether a value of this type can hold a reference, counting those in the fields that a subclass may add. */
    static boolean mayHoldReferences(ValueType type) {
        return reaches(
                type,
                part -> isReference(part)
                        || (part.kind() == Kind.STRUCT && part.type().isOpen()));
    }

    private static boolean isReference(ValueType type) {
        return type.kind() == Kind.REFERENCE || type.kind() == Kind.SLOT;
    }

    private static boolean reaches(ValueType start, Predicate<ValueType> wanted) {
        Set<Type<?>> seen = new HashSet<>();
        Deque<ValueType> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            ValueType type = open.pop();
            if (wanted.test(type)) {
                return true;
            }
            open.addAll(type.contents());
            if (type.kind() == Kind.STRUCT && seen.add(type.type())) {
                Walk.storedProperties(type.type()).forEach(property -> open.push(property.declaredType()));
            }
        }
        return false;
    }
}
