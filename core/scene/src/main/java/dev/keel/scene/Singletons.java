package dev.keel.scene;

import dev.keel.ecs.World;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Type;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Optional;

/**
 * How paths, effects and scripts reach a singleton that they name. One that the world lacks is got from the {@code public
 * static of(World)} of its class, if it has that.
 */
@Internal
public final class Singletons {
    private static final ClassValue<Optional<Method>> FINDERS = new ClassValue<>() {
        @Override
        protected Optional<Method> computeValue(Class<?> type) {
            try {
                return Optional.of(type.getMethod("of", World.class))
                        .filter(of -> Modifier.isStatic(of.getModifiers()) && of.getReturnType() == type)
                        .filter(Method::trySetAccessible);
            } catch (NoSuchMethodException e) {
                return Optional.empty();
            }
        }
    };

    private Singletons() {}

    /** Whether its class has a {@code public static of(World)} that gives one. */
    public static boolean canBeAskedFor(Type<?> type) {
        return FINDERS.get(type.javaClass()).isPresent();
    }

    /** The world's singleton of this type, which this may make. */
    public static Optional<?> find(World world, Type<?> type) {
        Optional<?> present = world.findSingleton(type.javaClass());
        return present.isPresent() ? present : ask(world, type);
    }

    /** A finder throws where its module is not installed. */
    private static Optional<?> ask(World world, Type<?> type) {
        Method finder = FINDERS.get(type.javaClass()).orElse(null);
        try {
            return Optional.ofNullable(finder == null ? null : finder.invoke(null, world));
        } catch (ReflectiveOperationException absent) {
            return Optional.empty();
        }
    }
}
