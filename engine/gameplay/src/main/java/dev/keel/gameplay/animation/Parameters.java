package dev.keel.gameplay.animation;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.Motor;
import dev.keel.reflect.Accessor;
import dev.keel.reflect.Names;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the numbers that conditions and blend spaces ask for. A truth value is 0 or 1. */
final class Parameters {
    private record Reading(Accessor accessor, boolean isFlag) {}

    private static final Map<String, Reading> OF_MOTOR = motorProperties();

    private Parameters() {}

    private static Map<String, Reading> motorProperties() {
        Map<String, Reading> readings = new LinkedHashMap<>();
        Type<Motor> motor = Type.of(Motor.class);
        for (Property property : motor.properties()) {
            Object value = property.get(motor.defaultValue());
            if (value instanceof Number || value instanceof Boolean) {
                readings.put(
                        property.name(), new Reading(Accessor.of(motor, property.name()), value instanceof Boolean));
            }
        }
        return readings;
    }

    static float valueOf(String name, Animator animator, StateMachine machine) {
        if (animator.triggers.contains(name)) {
            return 1;
        }
        Float set = animator.parameters.get(name);
        if (set != null) {
            return set;
        }
        Reading reading = OF_MOTOR.get(name);
        Motor motor = reading == null ? null : motorAbove(animator);
        if (reading != null && motor != null) {
            return reading.isFlag()
                    ? (reading.accessor().getBoolean(motor) ? 1 : 0)
                    : (float) reading.accessor().getDouble(motor);
        }
        Float declared = machine.parameters.get(name);
        return declared == null ? 0 : declared;
    }

    /** A model is often a child of the object that moves. */
    private static @Nullable Motor motorAbove(Animator animator) {
        World world = animator.world();
        for (Entity entity = animator.entity(); entity != null; entity = world.parent(entity)) {
            if (world.has(entity, Motor.class)) {
                return world.get(entity, Motor.class);
            }
        }
        return null;
    }

    static Set<String> namesFor(Animator animator, StateMachine machine) {
        Set<String> names = new LinkedHashSet<>(machine.parameters.keySet());
        names.addAll(animator.parameters.keySet());
        names.addAll(OF_MOTOR.keySet());
        return names;
    }

    static Problem undeclared(String name, Set<String> known) {
        return Problem.warning("there is no parameter '" + name + "', so it is 0 until something sets it")
                .withFix(Names.nearest(name, known).map(Names::didYouMean).orElse("list it under \"parameters\""));
    }
}
