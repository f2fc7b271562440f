package dev.keel.inspector;

import dev.keel.ecs.Entity;
import dev.keel.ecs.EntityMethod;
import dev.keel.ecs.World;
import dev.keel.reflect.Signal;
import java.util.List;
import java.util.function.Supplier;

/** A change to the methods that a signal calls. The signal stays the same object, and keeps the listeners of code. */
final class Rewiring implements Action {
    private final World world;
    private final Place place;
    private final Supplier<Place> target;
    private final List<Supplier<EntityMethod>> before;
    private final List<Supplier<EntityMethod>> after;

    Rewiring(Edits edits, Place place, Signal<?> present, Signal<?> wanted) {
        world = edits.world();
        this.place = place;
        target = edits.handle(place);
        before = handles(edits, present);
        after = handles(edits, wanted);
    }

    static List<EntityMethod> methodsOf(Signal<?> signal) {
        return signal.listeners().stream()
                .filter(listener -> listener instanceof EntityMethod && !listener.isGone())
                .map(EntityMethod.class::cast)
                .toList();
    }

    static EntityMethod aimed(EntityMethod method, World world, Entity entity) {
        return new EntityMethod(world, entity, method.part().javaClass(), method.member());
    }

    private static List<Supplier<EntityMethod>> handles(Edits edits, Signal<?> signal) {
        return methodsOf(signal).stream()
                .<Supplier<EntityMethod>>map(method -> {
                    Supplier<Entity> entity = edits.handle(method.entity());
                    return () -> aimed(method, edits.world(), entity.get());
                })
                .toList();
    }

    @Override
    public List<Place> places() {
        return List.of(place);
    }

    @Override
    public void undo() {
        connect(before);
    }

    @Override
    public void redo() {
        connect(after);
    }

    private void connect(List<Supplier<EntityMethod>> methods) {
        if (target.get().hasPart(world) && target.get().read(world) instanceof Signal<?> signal) {
            methodsOf(signal).forEach(signal::disconnect);
            methods.forEach(method -> signal.connect(method.get()));
        }
    }
}
