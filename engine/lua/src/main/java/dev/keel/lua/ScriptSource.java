package dev.keel.lua;

import dev.keel.data.TextFiles;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.Origins;
import dev.keel.scene.Project;
import dev.keel.scene.ProjectFiles;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The Lua that an entity's {@link Script} stands for, and where it came from.
 *
 * @param file null for inline source
 */
record ScriptSource(
        World world, Entity entity, String text, @Nullable Asset file) {
    private static final String INLINE = "Script.luaScript";

    /** Lua that ends in ".lua" is an assignment, a comment or a return, such as {@code x = config.lua}. */
    private static final Pattern CODE = Pattern.compile("[=\\r\\n]|--|\\breturn\\s");

    /**
     * Empty if there is nothing to run.
     *
     * @throws ProblemException if a file cannot be read, unless loading the scene has already said so
     */
    static Optional<ScriptSource> of(World world, Entity entity, Script script) {
        if (script.file != null) {
            Asset file = script.file;
            Optional<ScriptSource> source = read(world, entity, file);
            if (source.isEmpty()) {
                Problem missing = Origins.place(world, entity, "Script.file", missing(world, file));
                // A value with a place was loaded from a scene.
                if (missing.location() == null) {
                    throw new ProblemException(missing);
                }
            }
            return source;
        }
        String text = Objects.requireNonNullElse(script.luaScript, "");
        if (text.strip().toLowerCase(Locale.ROOT).endsWith(".lua")) {
            Asset file = new Asset(text.strip());
            Optional<ScriptSource> source = read(world, entity, file);
            if (source.isPresent()) {
                return source;
            } else if (!CODE.matcher(text.strip()).find()) {
                throw new ProblemException(Origins.place(world, entity, INLINE, missing(world, file)));
            }
        }
        return text.isBlank() ? Optional.empty() : Optional.of(new ScriptSource(world, entity, text, null));
    }

    private static Optional<ScriptSource> read(World world, Entity entity, Asset file) {
        try {
            return Project.of(world)
                    .flatMap(project -> textOf(project.files(), file))
                    .map(text -> new ScriptSource(world, entity, text, file));
        } catch (ProblemException e) {
            throw new ProblemException(e.problems().get(0).in(world.pathOf(entity)));
        }
    }

    /** Empty if the file is missing. Throws {@link ProblemException} if it cannot be read. */
    static Optional<String> textOf(ProjectFiles files, Asset file) {
        return files.find(file)
                .map(path -> TextFiles.read(path, file.path()))
                // As in Lua's own loader, a first line such as #!/usr/bin/lua is a comment.
                .map(text -> text.startsWith("#") ? "--" + text : text);
    }

    private static Problem missing(World world, Asset file) {
        return Project.of(world)
                .map(project -> project.files().whyMissing(file))
                .orElseGet(() -> Problem.warning("cannot find '" + file + "', because no project is loaded"));
    }

    /** What tracebacks call it. */
    String name() {
        return file == null ? "luaScript" : file.path();
    }

    /** Gives a problem its object, its file and its line of the script, which is 0 if unknown. */
    Problem place(Problem problem, int line) {
        if (file != null) {
            return problem.at(new Location(file.path(), line, 0)).in(world.isAlive(entity) ? world.pathOf(entity) : "");
        }
        String cause = (line > 0 ? "line " + line + ": " : "") + problem.cause();
        return Origins.place(world, entity, INLINE, new Problem(problem.severity(), null, "", cause, problem.fix()));
    }
}
