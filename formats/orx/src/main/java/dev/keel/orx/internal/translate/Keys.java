package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.orx.internal.ini.Reads;
import dev.keel.orx.internal.ini.Span;
import dev.keel.orx.internal.ini.Spans;
import dev.keel.orx.internal.ini.Value;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads the keys of one section. A list holds what Orx would pick from; commands are left out of it. */
record Keys(Source source, String name, Map<String, String> parents) {

    /** The same while a section inherits from another, after those of its own parents that the other does not have too. */
    Keys withAncestor(String section, String ancestor) {
        List<String> above = source.ini().lineOf(ancestor, parents);
        Map<String, String> changed = new HashMap<>(parents);
        source.ini().lineOf(section, parents).stream()
                .takeWhile(own -> !above.contains(own))
                .reduce((nearer, farther) -> farther)
                .ifPresent(topmost -> changed.put(topmost, ancestor));
        return new Keys(source, name, changed);
    }

    /** Another section, under the same parents. */
    Keys sibling(String section) {
        return new Keys(source, section, parents);
    }

    boolean exists() {
        return source.ini().has(name);
    }

    /** Its keys, the inherited ones too. */
    Set<String> names() {
        return source.ini().entriesOf(name).keySet();
    }

    boolean has(String key) {
        return !items(key).isEmpty();
    }

    @Nullable
    Location location() {
        return source.ini().section(name).map(section -> section.location).orElse(null);
    }

    @Nullable
    Location locationOf(String key) {
        return value(key).map(Value::location).orElseGet(this::location);
    }

    private Optional<Value> value(String key) {
        return source.ini().lookUp(name, key, parents);
    }

    List<String> items(String key) {
        return value(key).map(Value::items).orElse(List.of()).stream()
                .filter(item -> !Value.isCommand(item))
                .map(Value::textOf)
                .toList();
    }

    Optional<String> first(String key) {
        return items(key).stream().findFirst().filter(item -> !item.isEmpty());
    }

    /** The first item in lower case, or an empty text. */
    String word(String key) {
        return first(key).orElse("").toLowerCase(Locale.ROOT);
    }

    /** The sections that a list names. One that is not there is left out, with a warning. */
    List<Keys> sections(String key) {
        return choices(key).stream().flatMap(Optional::stream).toList();
    }

    /** For what cannot be drawn at each creation: the first section that a key names. */
    Optional<Keys> section(String key) {
        return onlyOne(key, sections(key), unused -> true);
    }

    private <T> Optional<T> onlyOne(String key, List<T> choices, Predicate<T> isFixed) {
        if (choices.size() > 1 || !choices.stream().allMatch(isFixed)) {
            remark(key, "Keel draws no random " + key + ": it takes the first item, and the middle of a range");
        }
        return choices.stream().findFirst();
    }

    /** As {@link #sections}, with a gap for each item that is empty or names no section. */
    List<Optional<Keys>> choices(String key) {
        return items(key).stream().map(item -> named(item, key)).toList();
    }

    Optional<Keys> named(String section, String key) {
        if (source.ini().has(section)) {
            return Optional.of(source.section(section));
        } else if (!section.isEmpty()) {
            source.warnings()
                    .accept(Problem.warning(key + " names [" + section + "], and there is no such section")
                            .at(locationOf(key))
                            .withFix(source.census().suggest(section)));
        }
        return Optional.empty();
    }

    /** Items that are no numbers count as 0. */
    List<Span> numbers(String key) {
        return read(key, Reads::number, "a number", Optional.of(Span.ZERO));
    }

    List<Span> integers(String key) {
        return read(key, Reads::integer, "a number", Optional.of(Span.ZERO)).stream()
                .map(span -> new Span(span.low(), span.high(), Math.max(1, span.step())))
                .toList();
    }

    List<Spans> vectors(String key) {
        return read(key, Reads::vector, "a vector", Optional.empty());
    }

    List<Spans> colors(String key, ColorSpace space) {
        return read(key, item -> space.read(item, source.ini()), "a colour", Optional.empty());
    }

    private <T> List<T> read(String key, Function<String, Optional<T>> parse, String type, Optional<T> otherwise) {
        List<T> values = new ArrayList<>();
        for (String item : items(key)) {
            Optional<T> value = parse.apply(item);
            if (value.isEmpty() && !item.isEmpty()) {
                remark(key, key + " is not " + type + ", so it " + (otherwise.isPresent() ? "is 0" : "is ignored"));
            }
            value.or(() -> otherwise).ifPresent(values::add);
        }
        return values;
    }

    /** As {@link #section}: the middle of the first item. */
    double number(String key, double absent) {
        return onlyOne(key, numbers(key), Span::isFixed).map(Span::middle).orElse(absent);
    }

    /** Likewise, for a point or a size. */
    Optional<Point> point(String key) {
        return onlyOne(key, vectors(key), Spans::isFixed).map(Point::middleOf);
    }

    /** The middle of the first item, for a sum that cannot wait for the key's own draw. */
    double typical(String key) {
        return numbers(key).stream().findFirst().map(Span::middle).orElse(0.0);
    }

    /** A text that starts with a dollar sign is a key of the first language, or of that language's group. */
    String localised(String text, String usualGroup) {
        if (!text.startsWith("$") || text.startsWith("$$")) {
            return text.startsWith("$") ? text.substring(1) : text;
        }
        return source.section("Locale")
                .first("LanguageList")
                .map(source::section)
                .flatMap(language -> language.first(first("Locale").orElse(usualGroup))
                        .flatMap(group -> source.section(group).first(text.substring(1)))
                        .or(() -> language.first(text.substring(1))))
                .orElse(text);
    }

    boolean flag(String key, boolean absent) {
        return has(key) ? Reads.flag(items(key).get(0)).orElse(false) : absent;
    }

    Optional<Node> drawnNumber(String key) {
        return drawnNumber(key, -Float.MAX_VALUE, Float.MAX_VALUE);
    }

    Optional<Node> drawnNumber(String key, double min, double max) {
        return Nodes.pick(numbers(key), span -> Nodes.range(span.within(min, max)));
    }

    Optional<Node> drawnAmount(String key) {
        return drawnNumber(key, 0, Float.MAX_VALUE);
    }

    Optional<Node> drawnFlag(String key) {
        return Nodes.pick(items(key), item -> Nodes.flag(Reads.flag(item).orElse(false)));
    }

    void remark(String key, String cause) {
        source.remarks().accept(Problem.warning(cause).at(locationOf(key)));
    }
}
