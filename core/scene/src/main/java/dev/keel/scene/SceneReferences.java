package dev.keel.scene;

import dev.keel.data.References;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.ObjectName;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.PropertyPath;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** In text, an asset is its path in the project and an entity is its path in the world. */
record SceneReferences(@Nullable World world, @Nullable ProjectFiles files, Map<Asset, Boolean> named)
        implements References {
    /** {@code named} remembers each asset that was met, and whether the project has it. */
    SceneReferences(@Nullable World world, @Nullable ProjectFiles files) {
        this(world, files, new LinkedHashMap<>());
    }

    static SceneReferences of(World world) {
        return new SceneReferences(world, Project.of(world).map(Project::files).orElse(null));
    }

    @Override
    public @Nullable Object resolve(Class<?> kind, String text, Consumer<Problem> problems) {
        if (text.isEmpty()) {
            return null;
        } else if (kind == Asset.class) {
            Asset asset = new Asset(text);
            if (files != null && !named.computeIfAbsent(asset, files::has)) {
                problems.accept(files.whyMissing(asset));
            }
            return asset;
        } else if (kind == Entity.class && world != null) {
            List<ObjectName> names = PropertyPath.parseObjects(text);
            try {
                return world.resolve(names);
            } catch (PathException e) {
                problems.accept(
                        Problem.warning(e.problem().cause()).withFix(e.problem().fix()));
                return null;
            }
        }
        return References.NONE.resolve(kind, text, problems);
    }

    @Override
    public Optional<String> nameOf(Object reference) {
        if (reference instanceof Entity entity && world != null && world.isAlive(entity)) {
            return Optional.of(world.pathOf(entity));
        }
        return reference instanceof Asset asset ? Optional.of(asset.path()) : Optional.empty();
    }
}
