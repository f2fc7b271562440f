package dev.keel.scene.snapshot;

import dev.keel.data.internal.binary.Losses;
import dev.keel.data.internal.binary.Saved;
import dev.keel.data.internal.binary.Shape;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.ecs.internal.image.WorldImage.LifeState;
import dev.keel.reflect.Location;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the latest restore had no class for. The world carries it, unseen by queries, into its next snapshots. */
final class Leftovers {
    record Part(Entity entity, Saved value) {}

    /** The state of a behaviour among the parts. */
    record Life(Entity entity, LifeState state) {}

    private record Key(Entity entity, String savedClass) {}

    final List<Part> parts = new ArrayList<>();
    final List<Life> lives = new ArrayList<>();
    final List<Saved> singletons = new ArrayList<>();

    /** A world that is saved or rewound on every tick hears of each loss once. */
    final Set<List<String>> reported = new HashSet<>();

    /** The numbers below this may be those of signals in here, so no other signal gets one. */
    int signals;

    private final Set<Key> keys = new HashSet<>();

    static Leftovers of(World world) {
        return world.findSingleton(Leftovers.class).orElseGet(Leftovers::new);
    }

    void keep(Entity entity, Saved part) {
        parts.add(new Part(entity, part));
        keys.add(new Key(entity, part.shape().qualifiedName()));
    }

    /** Does nothing unless that behaviour is kept. */
    void keepLife(Entity entity, String savedClass, LifeState life) {
        if (keys.contains(new Key(entity, savedClass))) {
            lives.add(new Life(entity, life));
        }
    }

    boolean isEmpty() {
        return parts.isEmpty() && singletons.isEmpty();
    }

    static void warnOfKept(Losses losses, Shape shape) {
        losses.add(
                shape.name(),
                "there is no such class now, so this does nothing, and is kept for the next save",
                "if it was renamed, put @FormerName(\"" + shape.name() + "\") on the class");
    }

    void report(World world, Losses losses, @Nullable Location source) {
        losses.warnings().forEach((key, warning) -> {
            if (reported.add(key)) {
                world.setSingleton(this);
                world.report(warning.at(source));
            }
        });
    }
}
