package dev.keel.lua.internal.declared;

import dev.keel.ecs.World;
import dev.keel.scene.Project;
import java.util.List;

/** The types that a project's Lua files declare. */
public final class ScriptTypes {
    private final Project project;
    private final List<ScriptType> types;

    private ScriptTypes(Project project) {
        this.project = project;
        types = project.declaredTypes().types().stream()
                .flatMap(type -> ScriptType.of(type).stream())
                .toList();
    }

    /** In the order of their files' paths, then as declared. It is the same list until the world's project changes. */
    public static List<ScriptType> of(World world) {
        Project project = Project.of(world).orElse(null);
        if (project == null) {
            return List.of();
        }
        ScriptTypes known = world.findSingleton(ScriptTypes.class).orElse(null);
        if (known == null || !known.project.equals(project)) {
            known = new ScriptTypes(project);
            world.setSingleton(known);
        }
        return known.types;
    }
}
