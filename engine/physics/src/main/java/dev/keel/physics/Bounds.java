package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@code @Range} of a float property. Files and scripts are held to it already; Java code is not. */
record Bounds(String path, float min, float max, float standard) {
    static <T> Bounds of(Class<T> owner, String name) {
        Type<T> type = Type.of(owner);
        Property property = type.property(name);
        return new Bounds(
                type.name() + "." + name,
                (float) property.metadata().min(),
                (float) Math.min(property.metadata().max(), Float.MAX_VALUE),
                (Float) Objects.requireNonNull(property.get(type.defaultValue())));
    }

    /** The value if it is in range. Otherwise it is reported, and the property's default stands in. */
    float check(World world, @Nullable Entity entity, float value) {
        if (value >= min && value <= max) {
            return value;
        }
        String fix = max == Float.MAX_VALUE
                ? "give a finite number of " + min + " or more"
                : "give a number from " + min + " to " + max;
        Refusals.reportOnce(world, entity, new RefusedValue(path, value + " is out of range", fix));
        return standard;
    }
}
