package dev.keel.inspector;

import dev.keel.reflect.Metadata;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.scene.Asset;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words for people. */
final class Labels {
    private Labels() {}

    /** The {@code @Label}, or else {@code jumpHeight} as "Jump height". */
    static String of(String name, Metadata metadata) {
        return metadata.label().orElseGet(() -> spaced(name));
    }

    /** Its name, with its package if one of the others has the same. */
    static String ofType(Type<?> type, List<Type<?>> among) {
        boolean shared = among.stream()
                .anyMatch(other -> !other.equals(type) && other.name().equals(type.name()));
        return shared ? type.qualifiedName() : type.name();
    }

    /** Its number, and for a struct the first text or file in it, which is usually its name. */
    static String ofElement(int index, @Nullable Object element) {
        return index
                + Stream.ofNullable(element)
                        .flatMap(struct -> Type.findOfValue(struct).stream()
                                .flatMap(type -> type.properties().stream())
                                .filter(Property::isField)
                                .map(property -> property.get(struct)))
                        .map(value -> value instanceof Asset file
                                ? file.path().replaceFirst(".*/", "")
                                : value instanceof String text ? text : "")
                        .flatMap(text -> text.lines().limit(1))
                        .findFirst()
                        .map(name -> "  " + name)
                        .orElse("");
    }

    private static String spaced(String name) {
        StringBuilder label = new StringBuilder();
        for (String word : name.split("_+|(?<=\\p{Ll})(?=\\p{Lu})", -1)) {
            if (!word.isEmpty() && label.isEmpty()) {
                int first = word.offsetByCodePoints(0, 1);
                label.append(word.substring(0, first).toUpperCase(Locale.ROOT)).append(word, first, word.length());
            } else if (!word.isEmpty()) {
                label.append(' ').append(word.matches("\\p{Lu}\\p{Ll}+") ? word.toLowerCase(Locale.ROOT) : word);
            }
        }
        return label.isEmpty() ? name : label.toString();
    }

    /** The Javadoc, then the path that a script would use, with the range. */
    static String tooltip(Field field) {
        Metadata metadata = field.metadata();
        String range = (Double.isFinite(metadata.min()) ? ", at least " + number(metadata.min()) : "")
                + (Double.isFinite(metadata.max()) ? ", at most " + number(metadata.max()) : "");
        return metadata.tooltip().map(text -> text + "\n\n").orElse("")
                + field.name()
                + range
                + metadata.unit().map(unit -> ", in " + unit).orElse("")
                + (field.editable() ? "" : ", read-only");
    }

    /** The shortest text that reads back as the same number. */
    static String number(Number number) {
        double size = Math.abs(number.doubleValue());
        boolean plain = number instanceof Long || size == 0 || (size >= 1e-6 && size < 1e12);
        return plain ? new BigDecimal(number.toString()).stripTrailingZeros().toPlainString() : number.toString();
    }
}
