package dev.keel.scene;

import dev.keel.data.Problems;
import dev.keel.data.ValueReader;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the files that hold one reflected value. It is the {@link AssetLoader} of every reflected class. */
record DataFiles(Project project) {
    private static final Pattern KIND = Pattern.compile(".*\\.(\\p{Lower})(\\w*)\\.(?i:json)");

    /** Throws a {@link ProblemException} if the file has an error. */
    static <T> T load(AssetFile file, Type<T> type) {
        Project project = file.project;
        Problems problems = file.problems;
        SceneReferences references = new SceneReferences(project.types(), project.files());
        Optional<T> value = new ValueReader(project.types(), references, problems)
                .read(project.documents().data(file.asset(), type, problems), type, type.name());
        file.missing.addAll(references.missing());
        problems.throwIfErrors();
        return value.orElseThrow();
    }

    /**
     * Reports the problems of a file that is named for its type.
     *
     * @return the assets that they are about
     */
    Set<Asset> check(Asset asset, Consumer<Problem> report) {
        Optional<Type<?>> type = typeOf(asset);
        Optional<Path> path = type.flatMap(known -> project.files().find(asset));
        if (path.isEmpty()) {
            return Set.of();
        }
        AssetFile file = new AssetFile(project, asset, path.get());
        try {
            load(file, type.orElseThrow());
            file.problems.list().forEach(report);
        } catch (ProblemException e) {
            e.problems().forEach(report);
        }
        Set<Asset> concerned = new HashSet<>(file.missing);
        if (!file.problems.list().isEmpty()) {
            concerned.add(asset);
        }
        return concerned;
    }

    /** The type that a file is named for, as {@code gold.material.json} is for Material. */
    Optional<Type<?>> typeOf(Asset asset) {
        Matcher name = KIND.matcher(asset.path());
        return name.matches()
                ? project.types()
                        .find(
                                name.group(1).toUpperCase(Locale.ROOT) + name.group(2),
                                type -> !type.isAbstract() && !ScenePaths.isPart(type))
                : Optional.empty();
    }
}
