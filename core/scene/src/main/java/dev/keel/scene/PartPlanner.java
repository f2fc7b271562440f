package dev.keel.scene;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.reflect.Names;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the types that the keys of {@code "components"} or {@code "singletons"} name, and lays them over a prefab's. */
final class PartPlanner {
    private final TypeRegistry types;
    private final Problems problems;
    private final String what;
    private final Predicate<Type<?>> suitable;
    private final Map<String, Lookup> found = new HashMap<>();
    private int unknownNames;

    private record Lookup(@Nullable Type<?> type, @Nullable Problem problem) {}

    PartPlanner(TypeRegistry types, Problems problems, String what, Predicate<Type<?>> suitable) {
        this.types = types;
        this.problems = problems;
        this.what = what;
        this.suitable = suitable;
    }

    /** The file's own parts come first, then those that it only inherits. */
    List<PartPlan> overlay(
            List<PartPlan> inherited,
            Node.Mapping own,
            Function<Node.Entry, PartPlan.Layer> layerOf,
            Supplier<String> ownerPath) {
        Map<Object, PartPlan> left = inherited.isEmpty() ? Map.of() : new LinkedHashMap<>();
        inherited.forEach(part -> left.put(part.key(), part));
        List<PartPlan> parts = new ArrayList<>(own.byKey().size() + left.size());
        List<Node.Entry> removals = new ArrayList<>();
        boolean renamed = false;
        for (Node.Entry entry : own.entries()) {
            Type<?> type = find(entry, ownerPath);
            renamed |= type != null && !type.name().equals(entry.key());
            PartPlan part = new PartPlan(entry.key(), type, List.of(layerOf.apply(entry)));
            PartPlan base = left.isEmpty() ? null : left.remove(part.key());
            if (!(entry.value() instanceof Node.Null)) {
                parts.add(base == null ? part : part.over(base));
            } else {
                removals.add(entry);
            }
        }
        if (renamed) {
            refuseRepeats(parts, ownerPath);
        }
        parts.addAll(left.values());
        for (Node.Entry removal : removals) {
            refuseIfRequired(removal, parts, ownerPath);
        }
        return parts;
    }

    /** The world would only put it back. */
    private void refuseIfRequired(Node.Entry removal, List<PartPlan> parts, Supplier<String> ownerPath) {
        Type<?> removed = find(removal, ownerPath);
        List<Class<?>> staying = parts.stream()
                .map(PartPlan::type)
                .filter(Objects::nonNull)
                .<Class<?>>map(Type::javaClass)
                .toList();
        for (Class<?> part : staying) {
            for (Class<?> required : Needs.of(part).own()) {
                if (removed != null
                        && required.isAssignableFrom(removed.javaClass())
                        && staying.stream().noneMatch(required::isAssignableFrom)) {
                    problems.accept(Problem.error(
                                    removed + " cannot be removed, because " + Needs.nameOf(part) + " requires it")
                            .at(removal.location())
                            .in(pathOf(ownerPath.get(), removal.key()))
                            .withFix("remove " + Needs.nameOf(part) + " too"));
                }
            }
        }
    }

    private void refuseRepeats(List<PartPlan> parts, Supplier<String> ownerPath) {
        Set<Object> seen = new HashSet<>();
        for (PartPlan part : parts) {
            if (!seen.add(part.key())) {
                problems.accept(Problem.error(part.type() + " is here under another name too")
                        .at(part.last().entry().location())
                        .in(pathOf(ownerPath.get(), part.name()))
                        .withFix("merge the two"));
            }
        }
    }

    private @Nullable Type<?> find(Node.Entry entry, Supplier<String> ownerPath) {
        Lookup lookup = found.get(entry.key());
        if (lookup == null) {
            lookup = lookUp(entry.key());
            found.put(entry.key(), lookup);
        }
        if (lookup.problem() != null) {
            problems.accept(lookup.problem().at(entry.location()).in(pathOf(ownerPath.get(), entry.key())));
        }
        return lookup.type();
    }

    private Lookup lookUp(String name) {
        try {
            Optional<Type<?>> type = types.find(name, suitable);
            if (type.isPresent()) {
                return new Lookup(type.get(), null);
            }
        } catch (PathException ambiguous) {
            return new Lookup(null, ambiguous.problem());
        }
        List<String> names = ++unknownNames > Suggestions.MOST
                ? List.of()
                : types.types().stream().filter(suitable).map(Type::name).toList();
        return new Lookup(
                null,
                Problem.warning("unknown " + what + " '" + name + "' does nothing")
                        .withFix(Names.nearest(name, names)
                                .map(Names::didYouMean)
                                .orElse("")));
    }

    static String pathOf(String ownerPath, String part) {
        return ownerPath.isEmpty() ? part : ownerPath + "/" + part;
    }
}
