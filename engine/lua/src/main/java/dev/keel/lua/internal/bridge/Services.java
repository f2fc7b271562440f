package dev.keel.lua.internal.bridge;

import dev.keel.ecs.World;
import dev.keel.reflect.Type;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;

/** The singletons that scripts reach by name. Many are made only when their {@code of(World)} is first called. */
public final class Services {
    private Services() {}

    /** The types through which scripts see an object, the world and a clock. */
    public static List<Type<?>> faces() {
        return List.of(Type.of(GameObject.class), Type.of(GameWorld.class), Type.of(GameClock.class));
    }

    /** Whether its class has a {@code public static of(World)} that gives one. */
    public static boolean canBeAskedFor(Type<?> type) {
        return finderOf(type).isPresent();
    }

    static Optional<?> find(World world, Type<?> type) {
        Optional<?> present = world.findSingleton(type.javaClass());
        return present.isPresent() ? present : finderOf(type).flatMap(finder -> ask(finder, world));
    }

    private static Optional<Method> finderOf(Type<?> type) {
        try {
            return Optional.of(type.javaClass().getMethod("of", World.class))
                    .filter(of -> Modifier.isStatic(of.getModifiers()) && of.getReturnType() == type.javaClass());
        } catch (NoSuchMethodException e) {
            return Optional.empty();
        }
    }

    /** A finder throws where its module is not installed. */
    private static Optional<?> ask(Method finder, World world) {
        try {
            finder.trySetAccessible();
            return Optional.ofNullable(finder.invoke(null, world));
        } catch (ReflectiveOperationException absent) {
            return Optional.empty();
        }
    }
}
