package dev.keel.lua;

import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.World;
import dev.keel.lua.internal.bridge.LuaState;
import dev.keel.lua.internal.declared.Requirement;
import dev.keel.reflect.Location;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.ProjectFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the syntax errors of scripts by compiling them, and the modules that they require in vain. It runs none. */
public final class ScriptCheck implements AutoCloseable {
    private record SyntaxError(int line, String message, String fix) {
        Problem problem() {
            return Problem.error(message).withFix(fix);
        }
    }

    private static final Pattern NEAR = Pattern.compile(" near '(.+)'$");

    private final Map<String, Optional<SyntaxError>> compiled = new HashMap<>();

    /** Made for the first script, so that a project with none loads no native library. */
    private @Nullable LuaState lua;

    private boolean unavailable;

    public ScriptCheck() {}

    /** What is wrong with a Lua file of a project. */
    public List<Problem> check(ProjectFiles files, Asset file) {
        try {
            String text = ScriptFiles.read(files, file).orElse("");
            return errorIn(file, text).map(List::of).orElseGet(() -> missingModules(files, file.path(), text));
        } catch (ProblemException unreadable) {
            return unreadable.problems();
        }
    }

    /** They are warnings, since the call may never be made. */
    private static List<Problem> missingModules(ProjectFiles files, String file, String text) {
        List<Problem> missing = new ArrayList<>();
        for (Requirement module : Requirement.findAll(text, file)) {
            try {
                ScriptFiles.resolve(files, file, module.name());
            } catch (PathException e) {
                missing.add(Problem.warning(e.problem().cause())
                        .withFix(e.problem().fix())
                        .at(module.at()));
            }
        }
        return missing;
    }

    /** Reports to the world what is wrong with its entities' scripts, inline or in files. */
    public void check(World world) {
        ScriptFiles files = new ScriptFiles(world);
        world.query().includeDisabled().forEach((Entity entity, @In Script script) -> {
            try {
                ScriptSource.of(world, files, entity, script)
                        .flatMap(this::errorIn)
                        .ifPresent(world::report);
            } catch (ProblemException e) {
                e.problems().forEach(world::report);
            }
        });
    }

    private Optional<Problem> errorIn(ScriptSource source) {
        return source.file() != null
                ? errorIn(source.file(), source.text())
                : compile(source.text()).map(failure -> source.place(failure.problem(), failure.line()));
    }

    private Optional<Problem> errorIn(Asset file, String text) {
        return compile(text)
                .map(failure ->
                        failure.problem().at(new Location(file.path(), failure.line(), columnOf(failure, text))));
    }

    /** Lua gives a line and the token that it stopped at. Where the line has that token once, it is the place. */
    private static int columnOf(SyntaxError failure, String text) {
        String line =
                text.lines().skip(Math.max(0, failure.line() - 1)).findFirst().orElse("");
        Matcher near = NEAR.matcher(failure.message());
        int at = near.find() ? line.indexOf(near.group(1)) : -1;
        boolean once = at >= 0 && at == line.lastIndexOf(near.group(1));
        return 1 + (once ? at : line.length() - line.stripLeading().length());
    }

    private Optional<SyntaxError> compile(String text) {
        try {
            return unavailable ? Optional.empty() : compiled.computeIfAbsent(text, this::syntaxError);
        } catch (LinkageError e) {
            unavailable = true;
            throw new ProblemException(Sandbox.unavailable(e));
        }
    }

    private Optional<SyntaxError> syntaxError(String text) {
        if (lua == null) {
            lua = new LuaState();
            Sandbox.load(lua, List.of("failures", "sources"));
        }
        List<@Nullable Object> parts = lua.call(lua.function("sources", "check"), text);
        return !parts.isEmpty() && parts.get(0) instanceof Long line
                ? Optional.of(
                        new SyntaxError(line.intValue(), String.valueOf(parts.get(1)), String.valueOf(parts.get(2))))
                : Optional.empty();
    }

    @Override
    public void close() {
        if (lua != null) {
            lua.close();
            lua = null;
        }
    }
}
