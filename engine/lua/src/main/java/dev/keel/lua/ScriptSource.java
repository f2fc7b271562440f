package dev.keel.lua;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.Origins;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The Lua that runs for an entity, and where it came from.
 *
 * @param file null for inline source
 */
record ScriptSource(
        World world, Entity entity, String text, @Nullable Asset file) {
    private static final String INLINE = "Script.luaScript";
    private static final String INLINE_NAME = "luaScript";

    /** Lua that ends in ".lua" is an assignment, a comment or a return, such as {@code x = config.lua}. */
    private static final Pattern CODE = Pattern.compile("[=\\r\\n]|--|\\breturn\\s");

    /**
     * Empty if there is nothing to run.
     *
     * @throws ProblemException if a file cannot be read, unless loading the scene has already said so
     */
    static Optional<ScriptSource> of(World world, ScriptFiles files, Entity entity, Script script) {
        if (script.file != null) {
            Asset file = script.file;
            Optional<ScriptSource> source = of(world, files, entity, file);
            if (source.isEmpty()) {
                Problem missing = Origins.place(world, entity, "Script.file", files.whyMissing(file));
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
            Optional<ScriptSource> source = of(world, files, entity, file);
            if (source.isPresent()) {
                return source;
            } else if (!CODE.matcher(text.strip()).find()) {
                throw new ProblemException(Origins.place(world, entity, INLINE, files.whyMissing(file)));
            }
        }
        return text.isBlank() ? Optional.empty() : Optional.of(new ScriptSource(world, entity, text, null));
    }

    /** Empty if the file is missing. */
    static Optional<ScriptSource> of(World world, ScriptFiles files, Entity entity, Asset file) {
        try {
            return files.text(file).map(text -> new ScriptSource(world, entity, text, file));
        } catch (ProblemException e) {
            throw new ProblemException(e.problems().get(0).in(world.pathOf(entity)));
        }
    }

    /** FNV-1a, which snapshots hold. It leaves out carriage returns, so that a checkout's line endings do not count. */
    static long hash(String text) {
        long hash = 0xcbf29ce484222325L;
        for (int i = 0; i < text.length(); i++) {
            hash = text.charAt(i) == '\r' ? hash : (hash ^ text.charAt(i)) * 0x100000001b3L;
        }
        return hash;
    }

    /** What tracebacks call it. */
    String name() {
        return file == null ? INLINE_NAME : file.path();
    }

    /** Gives a problem its object, its file and its line of the script, which is 0 if unknown. */
    Problem place(Problem problem, int line) {
        return place(problem, "", line);
    }

    /** The same for a line of another Lua file, unless that is empty. */
    Problem place(Problem problem, String other, int line) {
        boolean elsewhere = !other.isEmpty() && !other.equals(INLINE_NAME);
        if (file != null || elsewhere) {
            Location location = new Location(elsewhere ? other : name(), elsewhere || other.isEmpty() ? line : 0, 0);
            return problem.at(location).in(world.isAlive(entity) ? world.pathOf(entity) : "");
        }
        String cause = (line > 0 ? "line " + line + ": " : "") + problem.cause();
        return Origins.place(world, entity, INLINE, new Problem(problem.severity(), null, "", cause, problem.fix()));
    }
}
