package dev.keel.lua;

import dev.keel.ecs.World;
import dev.keel.lua.internal.declared.ScriptType;
import dev.keel.lua.internal.declared.ScriptTypes;
import dev.keel.reflect.Names;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import dev.keel.scene.ProjectFiles;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Lua files of a world's project, each read once, so that spawning a scripted object opens no file. */
final class ScriptFiles {
    private static final String EXTENSION = ".lua";

    private final World world;
    private final Map<Asset, String> texts = new HashMap<>();
    private final Map<List<String>, String> resolved = new HashMap<>();
    private @Nullable Project project;

    ScriptFiles(World world) {
        this.world = world;
    }

    private Optional<ProjectFiles> files() {
        Project current = Project.of(world).orElse(null);
        if (current != null && !current.equals(project)) {
            project = current;
            forget();
        }
        return Optional.ofNullable(current).map(Project::files);
    }

    void forget() {
        texts.clear();
        resolved.clear();
    }

    /** Empty if the file is missing. Throws {@link dev.keel.reflect.ProblemException} if it cannot be read. */
    Optional<String> text(Asset file) {
        return files().map(files ->
                texts.computeIfAbsent(file, key -> read(files, key).orElse(null)));
    }

    /** As {@link #text}, from the project. */
    static Optional<String> read(ProjectFiles files, Asset file) {
        return files.find(file)
                .map(unused -> files.readText(file))
                // As in Lua's own loader, a first line such as #!/usr/bin/lua is a comment.
                .map(text -> text.startsWith("#") ? "--" + text : text);
    }

    String require(String file) {
        return text(new Asset(file)).orElseThrow(() -> new PathException(whyMissing(new Asset(file))));
    }

    Problem whyMissing(Asset file) {
        return files().map(files -> files.whyMissing(file))
                .orElseGet(() -> Problem.warning("cannot find '" + file + "', because no project is loaded"));
    }

    /** False if opening the project has found the same, as it looked for declarations. */
    boolean isNews(Problem problem) {
        return project == null || !project.declaredTypes().problems().contains(problem.in(""));
    }

    boolean declares(String file) {
        return ScriptTypes.of(world).stream()
                .anyMatch(type -> type.file().path().equals(file));
    }

    /** The type that makes a file run, if the file declares one. */
    Optional<ScriptType> scriptIn(Asset file) {
        return ScriptTypes.of(world).stream()
                .filter(type -> type.runs()
                        && pathOf(file).equals(Optional.of(type.file().path())))
                .findFirst();
    }

    /** The path as the disk has it, so that one file has one name. */
    Optional<String> pathOf(Asset file) {
        return files().flatMap(files -> pathOf(files, file));
    }

    private static Optional<String> pathOf(ProjectFiles files, Asset file) {
        return files.find(file)
                .map(path ->
                        files.root().relativize(path.normalize()).toString().replace('\\', '/'));
    }

    /** The file that {@code require(name)} means in another: beside it, or else from the project's folder. */
    String resolve(String from, String name) {
        ProjectFiles files = files().orElseThrow(() -> new PathException(whyMissing(new Asset(name))));
        return resolved.computeIfAbsent(List.of(from, name), key -> resolve(files, from, name));
    }

    static String resolve(ProjectFiles files, String from, String name) {
        String path = name.toLowerCase(Locale.ROOT).endsWith(EXTENSION)
                ? name
                : (name.contains("/") ? name : name.replace('.', '/')) + EXTENSION;
        return Stream.of(from.substring(0, from.lastIndexOf('/') + 1) + path, path)
                .flatMap(candidate -> pathOf(files, new Asset(candidate)).stream())
                .findFirst()
                .orElseThrow(() -> missingModule(files, path));
    }

    private static PathException missingModule(ProjectFiles files, String path) {
        String wanted = path.substring(path.lastIndexOf('/') + 1);
        String fix = files.list(EXTENSION).stream()
                .map(Asset::path)
                .filter(file -> Names.nearest(wanted, List.of(file.substring(file.lastIndexOf('/') + 1)))
                        .isPresent())
                .findFirst()
                .map(Names::didYouMean)
                .orElse("");
        return new PathException(Problem.error("cannot find '" + path + "' beside this file or in the project's folder")
                .withFix(fix));
    }
}
