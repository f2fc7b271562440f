package dev.keel.render.internal.frame;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A layer's own value for each enabled object that has one component. To sync, loop over {@link #changed}, take each
 * value with {@link #obtain}, and then call {@link #dropGone}. It needs no hooks, so it follows a restore too.
 */
public final class Mirror<T> {
    private final World world;
    private final Class<?> component;
    private final Query all;
    private final Query changed;
    private final Function<Entity, T> maker;
    private final Map<Entity, T> values = new LinkedHashMap<>();

    public Mirror(World world, Class<?> component, Function<Entity, T> maker) {
        this.world = world;
        this.component = component;
        this.maker = maker;
        all = world.query().with(component);
        // The world cannot see a behaviour change.
        changed = Behaviour.class.isAssignableFrom(component) ? all : all.changed(component);
    }

    /** Those whose component is new or may have been written since the last loop over this, and their neighbours. */
    public Query changed() {
        return changed;
    }

    /** The object's value, which is made if it has none. */
    public T obtain(Entity entity) {
        return values.computeIfAbsent(entity, maker);
    }

    public @Nullable T get(Entity entity) {
        return values.get(entity);
    }

    public void forEach(BiConsumer<Entity, T> action) {
        values.forEach(action);
    }

    /** Oldest first. */
    public Collection<T> values() {
        return values.values();
    }

    /** Hands over, and forgets, the values of objects that were destroyed or disabled or have lost the component. */
    public void dropGone(Consumer<T> disposal) {
        if (values.size() == all.count()) {
            return;
        }
        values.entrySet().removeIf(entry -> {
            Entity entity = entry.getKey();
            boolean gone = !world.isAlive(entity) || !world.has(entity, component) || !world.isEnabled(entity);
            if (gone) {
                disposal.accept(entry.getValue());
            }
            return gone;
        });
    }
}
