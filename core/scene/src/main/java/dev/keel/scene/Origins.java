package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.data.ValueReader;
import dev.keel.ecs.Entity;
import dev.keel.ecs.PartAccessor;
import dev.keel.ecs.World;
import dev.keel.reflect.Accessor;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Location;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.PropertyPath;
import dev.keel.reflect.Step;
import dev.keel.reflect.Type;
import dev.keel.reflect.Values;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds where in the files each value came from, so that a module can point there when it refuses one. */
@Internal
public final class Origins {
    private Origins() {}

    /**
     * Gives a problem the path of a value, and the nearest place in a file that set it, unless it has changed since.
     *
     * @param entity null for a value of a singleton
     * @param value a part and its members, such as {@code RigidBody.shapes[0]}
     */
    public static Problem place(World world, @Nullable Entity entity, String value, Problem problem) {
        PropertyPath path = PropertyPath.parse(value);
        List<PartPlan> parts = entity == null ? Sources.singletonsOf(world) : Sources.partsOf(world, entity);
        Location location = parts.stream()
                .filter(part -> part.type() != null && part.type().name().equals(path.part()))
                .findFirst()
                .filter(part -> isAsLoaded(world, entity, part, path.members()))
                .map(part -> locate(part.layers(), path.members()))
                .orElse(problem.location());
        return problem.at(location)
                .in(entity != null && world.isAlive(entity) ? world.pathOf(entity) + "/" + value : value);
    }

    private static boolean isAsLoaded(World world, @Nullable Entity entity, PartPlan part, List<Step> members) {
        Type<?> type = requireNonNull(part.type());
        ValueReader reader = new ValueReader(world.types(), SceneReferences.of(world), new Problems());
        Object loaded = part.read(null, layer -> reader, () -> "");
        if (loaded == null || (entity != null && !world.isAlive(entity))) {
            return false;
        }
        try {
            Accessor accessor = Accessor.of(type, members);
            Object now = entity == null
                    ? accessor.get(world.singleton(type.javaClass()))
                    : PartAccessor.of(type, members).get(world, entity);
            return Values.equal(accessor.get(loaded), now, accessor.valueType(loaded));
        } catch (PathException onlyOneOfThemHasIt) {
            return false;
        }
    }

    /** The layer that goes furthest along the path; of equals the last, which is the one in force. */
    private static @Nullable Location locate(List<PartPlan.Layer> layers, List<Step> steps) {
        Location best = null;
        int bestDepth = -1;
        for (PartPlan.Layer layer : layers) {
            Node node = layer.entry().value();
            int depth = 0;
            for (Step step : steps) {
                Optional<Node> child = child(node, step).filter(found -> found.location() != null);
                if (child.isEmpty()) {
                    break;
                }
                node = child.get();
                depth++;
            }
            if (depth >= bestDepth && node.location() != null) {
                best = node.location();
                bestDepth = depth;
            }
        }
        return best;
    }

    private static Optional<Node> child(Node node, Step step) {
        if (node instanceof Node.Sequence list && step instanceof Step.Index index) {
            return list.elements().stream().skip(Math.max(0, index.index())).findFirst();
        } else if (node instanceof Node.Mapping mapping && step instanceof Step.Member member) {
            return mapping.get(member.name());
        } else if (node instanceof Node.Mapping mapping && step instanceof Step.Key key) {
            return mapping.get(key.key());
        }
        return Optional.empty();
    }
}
