package dev.keel.scene;

import static java.util.stream.Collectors.joining;

import dev.keel.reflect.ObjectName;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.PropertyPath;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a file names an object: ids, each inside the prefab instance before it, then names, as in {@code @house/@door/Knob}. */
record Address(List<String> ids, List<ObjectName> names) {
    static final Pattern ID = Pattern.compile("[\\p{L}\\p{M}\\p{N}_.-]+");

    /** An address, and a path that starts at a part of its object. */
    record WithPart(Address object, PropertyPath member) {}

    /** Throws {@link PathException} for text that is not one. */
    static Address parse(String text) {
        List<String> ids = new ArrayList<>(1);
        int rest = readIds(text, ids);
        return new Address(ids, rest > text.length() ? List.of() : PropertyPath.parseObjects(text.substring(rest)));
    }

    /** Reads {@code @lamp/Light.toggle}. The address is empty if the text starts at the part. */
    static WithPart parseWithPart(String text) {
        List<String> ids = new ArrayList<>(1);
        PropertyPath path = PropertyPath.parse(text.substring(Math.min(readIds(text, ids), text.length())));
        return new WithPart(new Address(ids, path.objects()), new PropertyPath(List.of(), path.part(), path.members()));
    }

    /** Returns where the rest starts, which is past the end if there are only ids. */
    private static int readIds(String text, List<String> ids) {
        int at = 0;
        while (text.startsWith("@", at)) {
            int slash = text.indexOf('/', at);
            int end = slash < 0 ? text.length() : slash;
            ids.add(requireId(text.substring(at + 1, end)));
            at = end + 1;
        }
        return at;
    }

    static String requireId(String id) {
        if (!ID.matcher(id).matches()) {
            throw new PathException(Problem.error("'" + id + "' cannot be an id")
                    .withFix("use letters, digits, '_', '-' and '.'; only a reference has an '@' in front"));
        }
        return id;
    }

    boolean isEmpty() {
        return ids.isEmpty() && names.isEmpty();
    }

    /** The object that it leads to from the root of a file with these ids; null, after a warning, if there is none. */
    <B extends Branch<B>> @Nullable B follow(B root, @Nullable IdScope rootIds, Consumer<Problem> warnings) {
        B at = root;
        IdScope scope = rootIds;
        for (int i = 0; i < ids.size(); i++) {
            IdScope.Route route = scope == null ? null : scope.find(ids.get(i));
            at = route == null ? null : route.follow(at);
            if (route == null || at == null) {
                warnings.accept(missingId(i, scope));
                return null;
            }
            // A file's root is no step down, and a variant of the file must not redirect what follows.
            scope = route.positions().isEmpty() ? scope : at.prefabIds();
        }
        for (ObjectName name : names) {
            B child = at.child(at.positionOf(name));
            if (child == null) {
                warnings.accept(Problem.warning("there is no object named '" + name + "'" + within(name))
                        .withFix(at.suggestChild(name.name())));
                return null;
            }
            at = child;
        }
        return at;
    }

    private Problem missingId(int step, @Nullable IdScope scope) {
        String where = step == 0 ? "" : " in the prefab of '" + new Address(ids.subList(0, step), List.of()) + "'";
        return Problem.warning("there is no object with the id '" + ids.get(step) + "'" + where)
                .withFix(scope == null ? "" : scope.suggest(ids.get(step)));
    }

    private String within(ObjectName name) {
        return toString().equals(name.toString()) ? "" : " in '" + this + "'";
    }

    @Override
    public String toString() {
        return Stream.concat(ids.stream().map(id -> "@" + id), names.stream().map(ObjectName::toString))
                .collect(joining("/"));
    }
}
