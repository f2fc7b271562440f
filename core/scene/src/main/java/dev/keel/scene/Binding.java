package dev.keel.scene;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.data.TextForm;
import dev.keel.data.ValueReader;
import dev.keel.data.ValueWriter;
import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.PartAccessor;
import dev.keel.ecs.World;
import dev.keel.reflect.Accessor;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.ValueType;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One value of a world, read as JSON and set from text. {@link ScenePaths#bind} makes one. */
public final class Binding {
    private final World world;
    private final String path;
    private final Supplier<ValueType> type;
    private final Supplier<@Nullable Object> getter;
    private final Consumer<@Nullable Object> setter;

    private Binding(
            World world,
            String path,
            Supplier<ValueType> type,
            Supplier<@Nullable Object> getter,
            Consumer<@Nullable Object> setter) {
        this.world = world;
        this.path = path;
        this.type = type;
        this.getter = getter;
        this.setter = setter;
    }

    static Binding toPart(World world, String path, Entity entity, PartAccessor accessor) {
        return new Binding(
                world,
                path,
                () -> {
                    if (!world.isAlive(entity)) {
                        throw new PathException("the object has been destroyed");
                    }
                    return accessor.valueType(world, entity);
                },
                () -> accessor.get(world, entity),
                value -> accessor.set(world, entity, value));
    }

    static Binding toSingleton(World world, String path, Accessor accessor) {
        Supplier<Object> root = () -> Singletons.find(world, accessor.root())
                .orElseThrow(() -> new PathException("the world has no " + accessor.root() + " any more"));
        return new Binding(
                world,
                path,
                () -> accessor.valueType(root.get()),
                () -> accessor.get(root.get()),
                value -> world.setSingleton(accessor.with(root.get(), value)));
    }

    /**
     * The value now.
     *
     * @throws PathException if the object or its part is gone
     */
    public Node read() {
        ValueType current = type.get();
        return new ValueWriter(SceneReferences.of(world)).write(getter.get(), current);
    }

    /**
     * Sets the value from JSON, or from a bare word for text, an enum or a reference. An object sets only the fields
     * that it names.
     *
     * @throws ProblemException if the text does not fit, or names a key, object or file that is not there; nothing is then changed
     */
    public void write(String text) {
        ValueType current = type.get();
        Problems problems = new Problems();
        SceneReferences references = SceneReferences.of(world);
        Node node = TextForm.parse(text, current);
        Object before = getter.get();
        // Behaviours and signals are changed in place, not as copies, so the text is tried first.
        new ValueReader(world.types(), references.forTrial(), problems)
                .read(node, current, before instanceof Behaviour ? null : before, path);
        refuseAny(problems);
        setter.accept(new ValueReader(world.types(), references, problems).read(node, current, before, path));
    }

    /** A value that was typed is in no file, and what would be a warning in one refuses it. */
    static void refuseAny(Problems problems) {
        if (!problems.list().isEmpty()) {
            throw new ProblemException(problems.list().stream()
                    .map(problem ->
                            Problem.error(problem.cause()).in(problem.path()).withFix(problem.fix()))
                    .toList());
        }
    }
}
