package dev.keel.ecs;

import dev.keel.ecs.internal.image.WorldImage.ModuleAction;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Property;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What modules set up as they started. A restore does not start them again, so it must carry this over, or say that it
 * cannot.
 */
final class ModuleSetups {
    private record Connection(Class<?> owner, Property signal, Signal.Listener<?> listener) {}

    private record Found(
            EngineModule module, Entity entity, @Nullable String name) {}

    /** Those whose action is a lambda, also once they have ended. */
    final Map<ModuleAction, GameTimer> timers = new LinkedHashMap<>();

    private final World world;
    private final Set<Class<?>> singletons = new HashSet<>();
    private final List<Connection> connections = new ArrayList<>();

    // These two are looked at by the next restore only.
    private final List<EngineModule> listeningToBehaviours = new ArrayList<>();
    private final List<Found> found = new ArrayList<>();

    private @Nullable EngineModule starting;

    ModuleSetups(World world) {
        this.world = world;
    }

    void start(EngineModule module) {
        List<Object> singletonsBefore = world.singletons();
        Set<Connection> connectionsBefore = new HashSet<>(lambdasOf(singletonsBefore.stream()));
        int onBehaviours = countLambdasOnBehaviours();
        EngineModule outer = starting;
        starting = module;
        try {
            module.start(world);
        } finally {
            starting = outer;
        }
        world.singletons().stream()
                .map(Object::getClass)
                .filter(type -> singletonsBefore.stream().noneMatch(other -> other.getClass() == type))
                .forEach(singletons::add);
        lambdasOf(world.singletons().stream()).stream()
                .filter(connection -> !connectionsBefore.contains(connection) && !connections.contains(connection))
                .forEach(connections::add);
        if (countLambdasOnBehaviours() > onBehaviours) {
            listeningToBehaviours.add(module);
        }
    }

    void noteTimer(GameTimer timer) {
        if (starting != null && !(timer.action instanceof EntityMethod)) {
            String module = starting.getClass().getName();
            int earlier = (int) timers.keySet().stream()
                    .filter(key -> key.module().equals(module))
                    .count();
            timers.put(new ModuleAction(module, earlier), timer);
        }
    }

    Entity noteFound(Entity entity) {
        if (starting != null) {
            found.add(new Found(starting, entity, world.name(entity)));
        }
        return entity;
    }

    /** Whether a module set a singleton of this class as it started. */
    boolean provides(Object singleton) {
        return singletons.contains(singleton.getClass());
    }

    /** Replaces the singletons' values, and with them their signals, keeping the modules' listeners connected. */
    void keepingListeners(Runnable replaceSingletons) {
        connections.retainAll(new HashSet<>(lambdasOf(world.singletons().stream())));
        replaceSingletons.run();
        for (Connection connection : connections) {
            world.findSingleton(connection.owner)
                    .map(connection.signal::get)
                    .ifPresent(signal -> connect(signal, connection.listener));
        }
    }

    @SuppressWarnings("unchecked") // It was taken from a signal of this same property.
    private static void connect(Object signal, Signal.Listener<?> listener) {
        if (!((Signal<?>) signal).listeners().contains(listener)) {
            ((Signal<Object>) signal).connect((Signal.Listener<Object>) listener);
        }
    }

    /** After a restore: warns of what modules have lost, unless they see to that themselves. */
    void reportLosses() {
        listeningToBehaviours.forEach(module -> warn(
                module, "it connected a lambda to a behaviour's signal in start, and a restore replaces behaviours"));
        for (Found each : found) {
            if (world.isAlive(each.entity) && !Objects.equals(world.name(each.entity), each.name)) {
                warn(
                        each.module,
                        "the entity that it found as '" + each.name + "' in start is now '" + world.pathOf(each.entity)
                                + "'");
            }
        }
        listeningToBehaviours.clear();
        found.clear();
    }

    private void warn(EngineModule module, String cause) {
        try {
            if (module.getClass().getMethod("restored", World.class).getDeclaringClass() == EngineModule.class) {
                world.report(Problem.warning(cause)
                        .in(Modules.name(module))
                        .withFix("do that again in the module's restored(world)"));
            }
        } catch (NoSuchMethodException e) {
            throw new LinkageError("Every module has restored", e);
        }
    }

    private int countLambdasOnBehaviours() {
        return lambdasOf(world.behaviours.all().stream().map(life -> life.behaviour))
                .size();
    }

    private static List<Connection> lambdasOf(Stream<Object> owners) {
        List<Connection> lambdas = new ArrayList<>();
        owners.forEach(owner -> Type.findOfValue(owner).stream()
                .flatMap(type -> type.referenceProperties().stream())
                .filter(property -> property.valueType().javaClass() == Signal.class)
                .forEach(property -> {
                    if (property.get(owner) instanceof Signal<?> signal) {
                        signal.listeners().stream()
                                .filter(listener -> !(listener instanceof EntityMethod))
                                .forEach(listener -> lambdas.add(new Connection(owner.getClass(), property, listener)));
                    }
                }));
        return lambdas;
    }
}
