package dev.keel.reload;

import static java.util.stream.Collectors.toSet;

import dev.keel.data.Json;
import dev.keel.data.ValueWriter;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import dev.keel.scene.Asset;
import dev.keel.scene.DeclaredTypes;
import java.util.List;
import java.util.Set;

/** Compares the types that two versions of a project declare in Lua. Each opening makes new classes for them. */
final class Declarations {
    private static final ValueWriter WRITER = new ValueWriter(Asset.PATHS);

    private Declarations() {}

    /** Throws a {@link ProblemException} with the errors in them that the running version does not have. */
    static void check(DeclaredTypes running, DeclaredTypes next) {
        Set<String> known = running.problems().stream().map(Problem::cause).collect(toSet());
        List<Problem> errors = next.problems().stream()
                .filter(problem -> problem.isError() && !known.contains(problem.cause()))
                .toList();
        if (!errors.isEmpty()) {
            throw new ProblemException(errors);
        }
    }

    static boolean areAlike(DeclaredTypes one, DeclaredTypes other) {
        return one.types().stream()
                .map(Declarations::describe)
                .toList()
                .equals(other.types().stream().map(Declarations::describe).toList());
    }

    private static List<Object> describe(Type<?> type) {
        return List.of(
                type.name(),
                type.fingerprint(),
                describe(type.metadata()),
                type.properties().stream()
                        .map(property -> describe(property.metadata()))
                        .toList(),
                Json.compact(WRITER.write(type.create())));
    }

    private static List<Object> describe(Metadata data) {
        return List.of(data.isState(), data.isReadOnly(), data.min(), data.max(), data.formerNames(), data.values());
    }
}
