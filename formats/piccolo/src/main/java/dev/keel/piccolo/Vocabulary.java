package dev.keel.piccolo;

import dev.keel.data.Json;
import dev.keel.data.Node;
import dev.keel.data.Resources;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Piccolo's names and defaults beside Keel's, from {@code vocabulary.json}. */
final class Vocabulary {
    static final String TYPE_NAME = "$typeName";
    static final String CONTEXT = "$context";

    private static final Pattern WORD_START = Pattern.compile("(?<=.)_+(.)");
    private static final Node.Mapping TABLE = load();

    private Vocabulary() {}

    private static Node.Mapping load() {
        String name = "vocabulary.json";
        // No problem should ever point a user into this table.
        return (Node.Mapping) unplaced(Json.parse(Resources.text(Vocabulary.class, name), name));
    }

    private static Node unplaced(Node node) {
        if (node instanceof Node.Mapping mapping) {
            return Node.Mapping.of(
                    mapping.entries().stream()
                            .map(entry -> new Node.Entry(entry.key(), unplaced(entry.value())))
                            .toList(),
                    null);
        } else if (node instanceof Node.Sequence sequence) {
            return new Node.Sequence(
                    sequence.elements().stream().map(Vocabulary::unplaced).toList(), null);
        } else if (node instanceof Node.Numeral numeral) {
            return new Node.Numeral(numeral.spelling(), null);
        } else if (node instanceof Node.Text text) {
            return new Node.Text(text.value(), null);
        }
        return node instanceof Node.Bool bool ? new Node.Bool(bool.value(), null) : new Node.Null(null);
    }

    /** Keel's name for a type; one that the table lacks keeps its own, and finds a user's class of that name. */
    static String typeName(String piccoloName) {
        return text("types", piccoloName).orElse(piccoloName);
    }

    static Optional<String> wrapperOf(String piccoloName) {
        return text("wrappers", piccoloName);
    }

    /** A member's name is its key with {@code m_} in front, and some forks write that in files too. */
    static String keyOfMember(String member) {
        return member.startsWith("m_") ? member.substring(2) : member;
    }

    static String memberName(String keyOrMember) {
        String key = keyOfMember(keyOrMember);
        return text("members", key)
                .orElseGet(() -> WORD_START
                        .matcher(key)
                        .replaceAll(
                                word -> Matcher.quoteReplacement(word.group(1).toUpperCase(Locale.ROOT))));
    }

    static String piccoloName(String typeName) {
        return section("types").byKey().keySet().stream()
                .filter(name -> typeName(name).equals(typeName))
                .findFirst()
                .orElse(typeName);
    }

    static String keyOf(Property property) {
        return section("members").byKey().keySet().stream()
                .filter(key -> memberName(key).equals(property.name()))
                .findFirst()
                .orElseGet(() -> property.name().replaceAll("(\\p{Lu})", "_$1").toLowerCase(Locale.ROOT));
    }

    static boolean isKeelOnly(Type<?> type, Property property) {
        return section("keelOnly").get(type.name()).orElse(null) instanceof Node.Sequence names
                && names.elements().contains(new Node.Text(property.name(), null));
    }

    static boolean isUnused(String key) {
        return ((Node.Sequence) TABLE.get("unused").orElseThrow()).elements().contains(new Node.Text(key, null));
    }

    static Optional<Node> defaultOf(Type<?> type, Property property) {
        return section("defaults")
                .get(type.name())
                .map(defaults -> ((Node.Mapping) defaults).byKey().get(property.name()))
                .map(Node.Entry::value);
    }

    private static Optional<String> text(String section, String key) {
        return section(section).get(key).map(node -> ((Node.Text) node).value());
    }

    private static Node.Mapping section(String name) {
        return (Node.Mapping) TABLE.get(name).orElseThrow();
    }
}
