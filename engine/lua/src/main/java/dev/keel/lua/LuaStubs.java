package dev.keel.lua;

import dev.keel.lua.internal.declared.ScriptFunction;
import dev.keel.lua.internal.declared.ScriptType;
import dev.keel.lua.internal.stubs.StubFile;
import dev.keel.reflect.Internal;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.scene.Project;
import dev.keel.scene.ProjectCheck;
import dev.keel.scene.Singletons;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes a definition file for the Lua Language Server, so that an editor completes and checks scripts. */
@Internal
public final class LuaStubs {
    private LuaStubs() {}

    /** The file's text, for scripts that use these types. */
    public static String of(TypeRegistry types) {
        return StubFile.of(types, Singletons::canBeAskedFor, type -> List.of());
    }

    /** The file's text, which has the singletons of the project's scenes and the functions of its scripts too. */
    public static String of(Project project) {
        TypeRegistry types = project.types();
        Set<Type<?>> singletons = new HashSet<>();
        new ProjectCheck(
                project,
                world -> types.types().stream()
                        .filter(type -> world.findSingleton(type.javaClass()).isPresent())
                        .forEach(singletons::add));
        return StubFile.of(
                types,
                type -> singletons.contains(type) || Singletons.canBeAskedFor(type),
                type -> functionsOf(project, type));
    }

    private static List<ScriptFunction> functionsOf(Project project, Type<?> type) {
        try {
            return ScriptType.of(type)
                    .filter(ScriptType::runs)
                    .flatMap(script -> ScriptFiles.read(project.files(), script.file()))
                    .map(ScriptFunction::findAll)
                    .orElse(List.of());
        } catch (ProblemException unreadable) {
            return List.of();
        }
    }
}
