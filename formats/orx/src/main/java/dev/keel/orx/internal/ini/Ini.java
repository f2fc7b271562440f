package dev.keel.orx.internal.ini;

import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The sections of a file and its includes. Everything is resolved when it is read, as in Orx. */
public final class Ini {
    /** The most parents that one section can have, and the most references that one read can follow. */
    static final int MAX_DEPTH = 64;

    /** The most keys of all sections together, each counted wherever it is inherited. */
    static final int MAX_KEYS = 4_000_000;

    private final Map<String, Section> sections = new LinkedHashMap<>();
    private @Nullable String defaultParent;

    Ini() {}

    /** The items of a key that is there before any file is read; empty for any other. */
    public static List<String> builtIn(String section, String key) {
        Value value = BuiltIn.valueOf(section, key);
        return value == null ? List.of() : value.items();
    }

    /** The section, which is made if it is new. */
    Section open(String name) {
        return sections.computeIfAbsent(name, Section::new);
    }

    public Optional<Section> section(String name) {
        return Optional.ofNullable(sections.get(name));
    }

    public boolean has(String name) {
        return sections.containsKey(name);
    }

    /** In the order they were first named. */
    public Collection<Section> sections() {
        return Collections.unmodifiableCollection(sections.values());
    }

    /** Ends the reading: the default parent takes effect, and every ring of parents or references is reported. */
    void finish(Consumer<Problem> problems) {
        Set<Problem> found = new LinkedHashSet<>();
        attempt(
                found,
                () -> defaultParent = lookUp("Config", "DefaultParent")
                        .map(value -> value.items().get(0))
                        .orElse(null));
        long keys = 0;
        for (Section section : sections.values()) {
            long[] count = {0};
            attempt(found, () -> lineage(section.name, Map.of()).forEach(each -> count[0] += each.values.size()));
            keys += count[0];
            if (keys > MAX_KEYS) {
                throw new ProblemException(Problem.error(
                                "the sections have more than " + MAX_KEYS + " keys, counting those that they inherit")
                        .at(section.location));
            }
        }
        if (found.isEmpty()) {
            sections.keySet()
                    .forEach(name -> entriesOf(name).forEach((key, value) -> {
                        if (value.form() == Value.Form.REFERENCE) {
                            attempt(found, () -> lookUp(name, key));
                        }
                    }));
        }
        found.forEach(problems);
    }

    private static void attempt(Set<Problem> found, Runnable work) {
        try {
            work.run();
        } catch (ProblemException e) {
            found.addAll(e.problems());
        }
    }

    /** A section's own keys and then those that it inherits, with references unresolved. Built-in ones are left out. */
    public Map<String, Value> entriesOf(String name) {
        Map<String, Value> entries = new LinkedHashMap<>();
        lineage(name, Map.of()).forEach(section -> section.values.forEach(entries::putIfAbsent));
        return entries;
    }

    /** The value of a key, which is never a reference; empty if there is none. */
    public Optional<Value> lookUp(String origin, String key) {
        return lookUp(origin, key, Map.of());
    }

    /** The same while some sections have other parents, as those of an animation do. */
    public Optional<Value> lookUp(String origin, String key, Map<String, String> parents) {
        Map<String, Value> followed = new LinkedHashMap<>();
        String start = origin;
        String wanted = key;
        while (true) {
            Value value = inherited(start, wanted, parents);
            if (value == null || value.form() != Value.Form.REFERENCE) {
                return Optional.ofNullable(value);
            }
            String target = value.items().get(0).substring(1);
            if (target.isEmpty()) {
                return Optional.of(Value.of(origin, value.location()));
            }
            String place = start + "." + wanted;
            if (followed.putIfAbsent(place, value) != null) {
                throw ringOfReferences(followed, place);
            } else if (followed.size() > MAX_DEPTH) {
                throw tooDeep("references", value.location());
            }
            int dot = target.indexOf('.');
            start = dot == 0 ? origin : dot < 0 ? target : target.substring(0, dot);
            wanted = dot < 0 ? wanted : target.substring(dot + 1);
        }
    }

    /** The names of a section and its parents, nearest first. */
    public List<String> lineOf(String name, Map<String, String> parents) {
        return lineage(name, parents).stream().map(section -> section.name).toList();
    }

    /** The entry of a section or its nearest parent, as it was written. */
    @Nullable
    Value inherited(String name, String key, Map<String, String> parents) {
        for (Section section : lineage(name, parents)) {
            Value value = section.values.get(key);
            value = value != null ? value : BuiltIn.valueOf(section.name, key);
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    /** The section and its parents. The default parent's own line does not fall back on it again. */
    private List<Section> lineage(String name, Map<String, String> parents) {
        List<Section> line = new ArrayList<>(4);
        boolean metDefault = false;
        String next = name;
        while (next != null && !next.equals(Section.NO_PARENT)) {
            Section section = sections.get(next);
            section = section != null ? section : new Section(next);
            if (line.size() > MAX_DEPTH) {
                throw line.contains(section) ? ringOfParents(line, section) : tooDeep("parents", line.get(0).location);
            }
            line.add(section);
            metDefault |= next.equals(defaultParent);
            next = parents.getOrDefault(next, section.parent);
            next = next != null || metDefault ? next : defaultParent;
        }
        return line;
    }

    /** Worded alike from wherever the ring was entered, so that it is reported once. */
    private static ProblemException ringOfParents(List<Section> line, Section member) {
        List<Section> rest = line.subList(line.indexOf(member) + 1, line.size());
        List<Section> ring = new ArrayList<>(rest.contains(member) ? rest.subList(0, rest.indexOf(member)) : rest);
        ring.add(member);
        Section first = Collections.min(ring, (one, other) -> one.name.compareTo(other.name));
        return ring(
                "a section is its own parent",
                ring.stream().map(each -> each.name).toList(),
                first.name,
                first.location);
    }

    private static ProblemException ringOfReferences(Map<String, Value> followed, String repeated) {
        List<String> ring = followed.keySet().stream()
                .dropWhile(place -> !place.equals(repeated))
                .toList();
        String first = Collections.min(ring);
        Value value = followed.get(first);
        return ring("a value refers to itself", ring, first, value == null ? null : value.location());
    }

    /** The error for names that lead round to themselves, told from the one that is given as the first. */
    public static ProblemException ring(String cause, List<String> ring, String first, @Nullable Location at) {
        List<String> chain = new ArrayList<>(ring);
        Collections.rotate(chain, -chain.indexOf(first));
        return new ProblemException(Problem.error(cause + ": " + String.join(" -> ", chain) + " -> " + first)
                .at(at)
                .withFix("remove one of these links"));
    }

    private static ProblemException tooDeep(String links, @Nullable Location at) {
        return new ProblemException(Problem.error("this leads through more than " + MAX_DEPTH + " " + links)
                .at(at));
    }
}
