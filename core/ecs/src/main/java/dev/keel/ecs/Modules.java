package dev.keel.ecs;

import dev.keel.reflect.Problem;
import java.util.ArrayList;
import java.util.List;

/** Starts a world's modules in the order of their dependencies, and stops them in reverse. */
final class Modules {
    private final World world;
    private final List<EngineModule> started = new ArrayList<>();

    Modules(World world) {
        this.world = world;
    }

    /** Works out the whole order first, so that a missing dependency or a cycle starts nothing. */
    void install(List<EngineModule> modules) {
        List<EngineModule> known = new ArrayList<>(started);
        for (EngineModule module : modules) {
            if (known.stream().anyMatch(other -> other.getClass() == module.getClass())) {
                throw installedTwice(module);
            }
            known.add(module);
        }
        List<EngineModule> order = new Ordering<EngineModule>(
                        module -> providers(module, known),
                        Modules::name,
                        "Modules depend on each other in a cycle: %s. Fix: remove one of these dependencies")
                .sort(known);
        for (EngineModule module : order.subList(started.size(), order.size())) {
            // One that started before it may have installed another of its class.
            if (started.stream().anyMatch(other -> other.getClass() == module.getClass())) {
                throw installedTwice(module);
            }
            world.setups.start(module);
            started.add(module);
        }
    }

    void saving() {
        List.copyOf(started).forEach(module -> module.saving(world));
    }

    /** The world has been replaced by now, so one module's failure is reported and the others go on. */
    void restored() {
        for (EngineModule module : List.copyOf(started)) {
            try {
                module.restored(world);
            } catch (RuntimeException e) {
                world.report(Problem.error("restored() threw " + e).in(name(module)));
            }
        }
    }

    private static List<EngineModule> providers(EngineModule module, List<EngineModule> known) {
        return module.dependencies().stream()
                .map(dependency -> known.stream()
                        .filter(dependency::isInstance)
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException("%s needs %s. Fix: install that too"
                                .formatted(name(module), dependency.getSimpleName()))))
                .toList();
    }

    /** One module's failure does not keep the others from releasing what they hold. */
    void stopAll() {
        while (!started.isEmpty()) {
            EngineModule module = started.remove(started.size() - 1);
            try {
                module.stop(world);
            } catch (RuntimeException e) {
                world.report(Problem.error("stop() threw " + e).in(name(module)));
            }
        }
    }

    private static IllegalArgumentException installedTwice(EngineModule module) {
        return new IllegalArgumentException(name(module) + " is installed twice. Fix: install it once");
    }

    static String name(EngineModule module) {
        Class<?> type = module.getClass();
        return type.isAnonymousClass() ? type.getName() : type.getSimpleName();
    }
}
