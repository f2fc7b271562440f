package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.data.ValueReader;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Type;
import dev.keel.reflect.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Reads the values that need a {@link Creation}'s real entities and real draws. Warnings are dropped: baking gave them all. */
final class LateReader implements SceneReferences.Finder {
    private final World world;
    private final Blueprint blueprint;
    private final Creation creation;
    private final Problems problems = new Problems();
    private final ValueReader reader;
    private BakedObject item;
    private PartPlan.@Nullable Layer layer;

    LateReader(World world, Blueprint blueprint, Creation creation, RandomGenerator random) {
        this.world = world;
        this.blueprint = blueprint;
        this.creation = creation;
        item = blueprint.top;
        reader = new ValueReader(
                        blueprint.project.types(),
                        new SceneReferences(world, blueprint.project.types(), null, this),
                        problems)
                .drawingFrom(random);
    }

    @Nullable
    Object read(BakedObject owner, PartPlan plan, @Nullable Object start) {
        if (!owner.equals(item)) {
            reader.forgetNamedDraws();
        }
        item = owner;
        return plan.read(
                start,
                next -> {
                    layer = next;
                    return reader;
                },
                () -> owner.pathOf(plan));
    }

    /** The stage, and then the file's other singletons, each laid over a copy of the one given. */
    List<Object> singletons(@Nullable Stage before, Map<Class<?>, Object> kept) {
        List<Object> singletons = new ArrayList<>();
        PartPlan stagePlan = blueprint.singletons.get(0);
        Stage start = before == null ? new Stage() : Values.copy(before);
        // Those of earlier scenes have been set, and the game may have changed them since.
        start.clocks.clear();
        Stage stage = (Stage) requireNonNull(read(blueprint.top, stagePlan, start));
        boolean hasGravity =
                ((Node.Mapping) stagePlan.last().entry().value()).get("gravity").isPresent();
        if (!hasGravity && stage.up != start.up) {
            stage.gravity = Stage.gravityFor(stage.up);
        }
        singletons.add(stage);
        blueprint.singletons.stream()
                .skip(1)
                .map(plan -> read(blueprint.top, plan, copyOf(plan, kept)))
                .filter(Objects::nonNull)
                .forEach(singletons::add);
        return singletons;
    }

    private static @Nullable Object copyOf(PartPlan plan, Map<Class<?>, Object> kept) {
        Type<?> type = plan.type();
        Object present = type == null ? null : kept.get(type.javaClass());
        return present == null ? null : Values.copy(present);
    }

    void throwIfErrors() {
        problems.throwIfErrors();
    }

    @Override
    public @Nullable Entity find(Address address, @Nullable Class<?> part, Consumer<Problem> warnings) {
        Link link = new Link(item, requireNonNull(layer), address);
        if (link.leadsOutside()) {
            return world.find(address.toString()).filter(creation::stays).orElse(null);
        }
        BakedObject target = link.target(unused -> {});
        return target != null && creation.isThere(target) ? creation.entityOf(target) : null;
    }

    @Override
    public List<Object> partsToCome(Address address) {
        BakedObject target = new Link(item, requireNonNull(layer), address).target(unused -> {});
        return target == null ? List.of() : creation.partsToCome(target);
    }
}
