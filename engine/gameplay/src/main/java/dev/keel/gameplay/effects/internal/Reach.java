package dev.keel.gameplay.effects.internal;

import dev.keel.ecs.Entity;
import dev.keel.ecs.PartAccessor;
import dev.keel.ecs.World;
import dev.keel.reflect.Accessor;
import dev.keel.reflect.Step;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import dev.keel.scene.Singletons;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A path in an object's part or in a singleton, read and written alike.
 *
 * @param inPart null for a singleton, which takes no notice of the holder
 */
record Reach(Accessor accessor, @Nullable PartAccessor inPart) {
    static Reach of(Type<?> root, List<Step> members, boolean isSingleton) {
        return new Reach(Accessor.of(root, members), isSingleton ? null : PartAccessor.of(root, members));
    }

    /** Another path in the same part or singleton. */
    Reach to(List<Step> members) {
        return of(accessor.root(), members, inPart == null);
    }

    boolean isIn(World world, Entity holder) {
        Type<?> root = accessor.root();
        return inPart == null ? Singletons.find(world, root).isPresent() : world.has(holder, root.javaClass());
    }

    boolean isFloatColumn() {
        return inPart != null && inPart.columnType() == float[].class;
    }

    ValueType valueType(World world, Entity holder) {
        return inPart == null ? accessor.valueType(singleton(world)) : inPart.valueType(world, holder);
    }

    double get(World world, Entity holder) {
        return inPart == null ? accessor.getDouble(singleton(world)) : inPart.getDouble(world, holder);
    }

    void set(World world, Entity holder, double number) {
        if (inPart == null) {
            world.setSingleton(accessor.setDouble(singleton(world), number));
        } else {
            inPart.setDouble(world, holder, number);
        }
    }

    private Object singleton(World world) {
        return world.singleton(accessor.root().javaClass());
    }
}
