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
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the keys of one section. A list holds what Orx would pick from; commands are left out of it. */
record Keys(Source source, String name, Map<String, String> parents) {
    /** The same section while others, or it, have the given parents. */
    Keys withParent(String section, String parent) {
        Map<String, String> changed = new HashMap<>(parents);
        if (!section.equals(parent)) {
            changed.put(section, parent);
        }
        return new Keys(source, name, changed);
    }

    /** Another section, under the same parents. */
    Keys sibling(String section) {
        return new Keys(source, section, parents);
    }

    boolean exists() {
        return source.ini().has(name);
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

    /** The same with a gap for each item that is empty or names no section. */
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

    /** For what cannot be drawn at each creation: the middle of the first item. */
    double number(String key, double absent) {
        return numbers(key).stream().findFirst().map(Span::middle).orElse(absent);
    }

    /** Likewise, for a point or a size. */
    Optional<Point> point(String key) {
        return vectors(key).stream().findFirst().map(Point::middleOf);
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
