package dev.keel.lua.internal.declared;

import dev.keel.data.Node;
import dev.keel.lua.internal.declared.Literal.Entry;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.Names;
import java.util.List;
import java.util.stream.Stream;

/** The table that may end a helper's arguments. It says what annotations say in Java. */
final class Options {
    static final String DEFAULT = "default";
    static final List<String> OF_TYPE = List.of("label", "category", "formerName");
    static final List<String> OF_FIELD = List.of("unit", "label", "category", "state", "readOnly", "formerName");
    static final List<String> OF_NUMBER = plus("min", "max");
    static final List<String> OF_ENUM = plus(DEFAULT);

    private Options() {}

    private static List<String> plus(String... more) {
        return Stream.concat(Stream.of(more), OF_FIELD.stream()).toList();
    }

    static Metadata read(List<Entry> options, List<String> allowed) {
        Metadata metadata = Metadata.NONE;
        for (Entry option : options) {
            if (!allowed.contains(option.key())) {
                throw Literal.error(
                        option.at(),
                        "there is no option '" + option.key() + "' here",
                        Names.suggest(option.key(), allowed));
            }
            Literal value = option.value();
            metadata = switch (option.key()) {
                case "min" -> metadata.withRange(number(value), metadata.max());
                case "max" -> metadata.withRange(metadata.min(), number(value));
                case "state" -> flag(value) ? metadata.withState() : metadata;
                case "readOnly" -> flag(value) ? metadata.withReadOnly() : metadata;
                case "formerName" -> metadata.withFormerNames(names(value));
                case DEFAULT -> metadata;
                default -> metadata.with(option.key(), text(value));
            };
            if (metadata.min() > metadata.max()) {
                throw Literal.error(option.at(), "min is above max", "swap them");
            }
        }
        return metadata;
    }

    static Metadata withTooltip(Metadata metadata, String comment) {
        return comment.isEmpty() ? metadata : metadata.with(Metadata.TOOLTIP, comment);
    }

    static String text(Literal value) {
        return value.asText().orElseThrow(() -> value.mismatch("text", "put it in quotes"));
    }

    private static String[] names(Literal value) {
        List<Literal> names =
                value instanceof Literal.Table table && table.entries().isEmpty() ? table.elements() : List.of(value);
        return names.stream().map(Options::text).distinct().toArray(String[]::new);
    }

    private static double number(Literal value) {
        if (value instanceof Literal.Plain plain && plain.value() instanceof Node.Numeral number) {
            return Double.parseDouble(number.spelling());
        }
        throw value.mismatch("a number", "write it like 10, with no quotes");
    }

    private static boolean flag(Literal value) {
        if (value instanceof Literal.Plain plain && plain.value() instanceof Node.Bool flag) {
            return flag.value();
        }
        throw value.mismatch("true or false", "write true, with no quotes");
    }
}
