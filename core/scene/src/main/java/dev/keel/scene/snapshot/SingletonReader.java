package dev.keel.scene.snapshot;

import dev.keel.data.internal.binary.Binder;
import dev.keel.data.internal.binary.Catalog;
import dev.keel.data.internal.binary.Losses;
import dev.keel.data.internal.binary.Saved;
import dev.keel.ecs.World;
import dev.keel.ecs.internal.image.Insides;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads the singletons, and later puts them in the world. One that is there keeps its identity, as systems hold it. */
final class SingletonReader {
    private final Map<Type<?>, Object> values = new LinkedHashMap<>();
    private final Catalog catalog;
    private final Binder binder;
    private final Losses losses;
    private final Leftovers leftovers;

    SingletonReader(Catalog catalog, Binder binder, Losses losses, Leftovers leftovers) {
        this.catalog = catalog;
        this.binder = binder;
        this.losses = losses;
        this.leftovers = leftovers;
    }

    static boolean isSaved(Object singleton) {
        return Type.findOfValue(singleton).filter(type -> !type.isAbstract()).isPresent();
    }

    void read(Saved saved) {
        Saved migrated = binder.migrate(saved);
        if (migrated == null) {
            return;
        }
        Type<?> type =
                binder.typeOf(migrated.shape(), found -> !found.isAbstract()).orElse(null);
        if (type == null) {
            leftovers.singletons.add(saved);
            Leftovers.warnOfKept(losses, migrated.shape());
        } else if (values.putIfAbsent(type, binder.create(migrated, type)) != null) {
            losses.add(type.name(), "the saved " + saved.shape().name() + " is a second one, and is dropped", "");
        }
    }

    void put(World world, Insides insides, Predicate<Object> spared) {
        Map<Type<?>, Object> absent = new LinkedHashMap<>(values);
        for (Object singleton : world.singletons()) {
            if (isSaved(singleton)) {
                Type<?> type = Type.ofValue(singleton);
                Object restored = absent.remove(type);
                if (spared.test(singleton)) {
                    continue;
                }
                if (restored != null) {
                    world.setSingleton(overwrite(singleton, type, restored));
                } else if (!insides.isOfModule(singleton)) {
                    world.removeSingleton(type.javaClass());
                }
            }
        }
        absent.values().forEach(world::setSingleton);
        if (world.findSingleton(Saves.class).isPresent()) {
            // One that came out of the snapshot has yet to learn its world.
            Saves.of(world);
        }
    }

    private Object overwrite(Object singleton, Type<?> type, Object restored) {
        Map<Property, @Nullable Object> properties = new LinkedHashMap<>();
        catalog.describe(type).properties().forEach(property -> properties.put(property, property.get(restored)));
        return type.with(singleton, properties);
    }
}
