package dev.keel.orx.internal.translate;

import dev.keel.orx.internal.ini.Ini;
import dev.keel.orx.internal.ini.Value;
import dev.keel.reflect.Location;
import dev.keel.reflect.Names;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the sections of a file are for, as far as their keys and the keys that name them tell. */
final class Census {
    private static final int MAX_NESTING = 100;
    private static final int MOST_SUGGESTIONS = 20;
    private static final List<String> MAKERS = List.of("ChildList", "Spawner");
    private static final List<String> LOOKS = List.of("Graphic", "AnimationSet");
    private static final List<String> OF_OBJECTS = List.of(
            "ChildList",
            "Spawner",
            "Graphic",
            "AnimationSet",
            "Body",
            "FXList",
            "SoundList",
            "TrackList",
            "LifeTime",
            "Speed",
            "AngularVelocity",
            "Clock",
            "OnCreate",
            ObjectDocument.SCRIPT);
    private static final List<String> OF_PLACED = List.of("Position", "Rotation", "Scale", "ParentCamera");
    private static final List<String> OF_EQUIPMENT = List.of("Camera", "FrustumWidth", "FrustumFar", "Object", "Type");
    private static final Set<String> SETTINGS =
            Set.of("Display", "Resource", "Config", "Physics", "Input", "Render", "Clock", "Locale", "Color", "System");

    private final Ini ini;
    private final Map<String, List<String>> holders = new HashMap<>();
    private final Map<String, Set<String>> named = new HashMap<>();
    private final Set<String> withoutRings = new HashSet<>();
    private final Map<String, String> suggestions = new HashMap<>();

    Census(Ini ini) {
        this.ini = ini;
    }

    /** The sections that have a key, inherited or not. */
    List<String> having(String key) {
        return holders.computeIfAbsent(
                key, unused -> names().filter(name -> has(name, key)).toList());
    }

    /** Every item that a key has in any section. */
    Set<String> itemsOf(String key) {
        return named.computeIfAbsent(
                key,
                unused -> having(key).stream()
                        .flatMap(name -> items(name, key).stream())
                        .collect(Collectors.toCollection(LinkedHashSet::new)));
    }

    /** The sections that describe objects. */
    List<String> objects() {
        return names().filter(name -> isMade(name) || (!SETTINGS.contains(name) && looksLikeAnObject(name)))
                .toList();
    }

    /** The objects that no other makes; first those that make others, then those that are seen. */
    List<String> roots() {
        return objects().stream()
                .filter(name -> !isMade(name))
                .sorted(Comparator.comparing((String name) -> !hasAny(name, MAKERS))
                        .thenComparing(name -> !hasAny(name, LOOKS)))
                .toList();
    }

    private boolean isMade(String name) {
        return itemsOf("ChildList").contains(name) || itemsOf("Object").contains(name);
    }

    private boolean looksLikeAnObject(String name) {
        return name.equals(OrxDocuments.FIRST_SCENE)
                || hasAny(name, OF_OBJECTS)
                || (hasAny(name, OF_PLACED) && !hasAny(name, OF_EQUIPMENT));
    }

    /** Each costs a pass over all the names, so only the first few are given. */
    String suggest(String missing) {
        if (suggestions.size() < MOST_SUGGESTIONS) {
            suggestions.computeIfAbsent(
                    missing,
                    unused -> Names.nearest(missing, names().toList())
                            .map(nearest -> "did you mean [" + nearest + "]?")
                            .orElse(""));
        }
        return suggestions.getOrDefault(missing, "");
    }

    /** Throws a {@link ProblemException} if the section, or a descendant, would be its own descendant. */
    void refuseRingOfChildren(String name) {
        descend(name, new ArrayList<>());
    }

    private void descend(String name, List<String> ancestors) {
        if (withoutRings.contains(name) || !ini.has(name)) {
            return;
        } else if (ancestors.contains(name)) {
            List<String> ring = ancestors.subList(ancestors.indexOf(name), ancestors.size());
            String first = Collections.min(ring);
            throw Ini.ring("an object is its own child", ring, first, childListOf(first));
        } else if (ancestors.size() > MAX_NESTING) {
            throw new ProblemException(Problem.error("children nest more than " + MAX_NESTING + " deep")
                    .at(childListOf(ancestors.get(0))));
        }
        ancestors.add(name);
        items(name, "ChildList").forEach(child -> descend(child, ancestors));
        ancestors.remove(ancestors.size() - 1);
        withoutRings.add(name);
    }

    private @Nullable Location childListOf(String name) {
        return ini.lookUp(name, "ChildList").map(Value::location).orElse(null);
    }

    private Stream<String> names() {
        return ini.sections().stream().map(section -> section.name);
    }

    private boolean has(String name, String key) {
        return ini.lookUp(name, key).isPresent();
    }

    private boolean hasAny(String name, List<String> keys) {
        return keys.stream().anyMatch(key -> has(name, key));
    }

    private List<String> items(String name, String key) {
        return ini.lookUp(name, key).map(Value::items).orElse(List.of());
    }
}
