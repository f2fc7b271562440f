package dev.keel.scene;

import dev.keel.data.Problems;
import dev.keel.data.ValueReader;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files of a project that hold one reflected value, each read once. */
final class DataFiles {
    private static final Pattern KIND = Pattern.compile(".*\\.(\\p{Lower})(\\w*)\\.json");

    private final ProjectFiles files;
    private final Documents documents;
    private final TypeRegistry types;
    private final Map<List<?>, Result> results = new HashMap<>();

    private record Result(Optional<?> value, List<Problem> problems) {}

    DataFiles(ProjectFiles files, Documents documents, TypeRegistry types) {
        this.files = files;
        this.documents = documents;
        this.types = types;
    }

    /** Reports only what the reading finds, which happens once. */
    synchronized <T> Optional<T> read(Asset asset, Type<T> type, Consumer<Problem> report) {
        boolean first = !results.containsKey(List.of(asset, type));
        Result result = result(asset, type);
        if (first) {
            result.problems().forEach(report);
        }
        return result.value().map(type.javaClass()::cast);
    }

    /** Reports the problems of a file that is named for its type, as {@code gold.material.json} is for Material. */
    synchronized void check(Asset asset, Consumer<Problem> report) {
        typeOf(asset).ifPresent(type -> result(asset, type).problems().forEach(report));
    }

    Optional<Type<?>> typeOf(Asset asset) {
        Matcher name = KIND.matcher(asset.path());
        return name.matches()
                ? types.find(
                        name.group(1).toUpperCase(Locale.ROOT) + name.group(2),
                        type -> !type.isAbstract() && !ScenePaths.isPart(type))
                : Optional.empty();
    }

    private Result result(Asset asset, Type<?> type) {
        return results.computeIfAbsent(List.of(asset, type), unused -> {
            Problems problems = new Problems();
            Optional<?> value = files.has(asset) ? load(asset, type, problems) : Optional.empty();
            return new Result(problems.hasErrors() ? Optional.empty() : value, problems.list());
        });
    }

    private <T> Optional<T> load(Asset asset, Type<T> type, Problems problems) {
        try {
            ValueReader reader = new ValueReader(types, new SceneReferences(types, files), problems);
            return reader.read(documents.data(asset, type, problems), type, type.name());
        } catch (ProblemException e) {
            e.problems().forEach(problems);
            return Optional.empty();
        }
    }
}
