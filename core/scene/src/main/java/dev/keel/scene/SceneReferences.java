package dev.keel.scene;

import dev.keel.data.References;
import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.EntityMethod;
import dev.keel.ecs.World;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * References as text. An asset is its path in the project; an entity, and a behaviour, is the {@link Address} of the
 * object; a signal's listener is an address, a part and a method.
 */
final class SceneReferences implements References {
    /** Knows where addresses lead. */
    interface Finder {
        /** Null, after a warning, if there is no such object. {@code part} is one that it should have. */
        @Nullable
        Entity find(Address address, @Nullable Class<?> part, Consumer<Problem> warnings);

        /** The parts that the object is about to be given. */
        default List<Object> partsToCome(Address address) {
            return List.of();
        }
    }

    private final @Nullable World world;
    private final TypeRegistry types;
    private final @Nullable ProjectFiles files;
    private final Finder finder;
    private final Map<Asset, Optional<Problem>> named = new LinkedHashMap<>();
    private final Map<Asset, Asset> spellings = new HashMap<>();

    /**
     * @param world null to check references to objects without making them
     * @param files null to take every asset on trust
     */
    SceneReferences(@Nullable World world, TypeRegistry types, @Nullable ProjectFiles files, Finder finder) {
        this.world = world;
        this.types = types;
        this.files = files;
        this.finder = finder;
    }

    /** For a file that can name assets, but no objects. */
    SceneReferences(TypeRegistry types, ProjectFiles files) {
        this(null, types, files, (address, part, warnings) -> {
            throw new PathException("an object cannot be named here");
        });
    }

    /** For the objects that are in a world now. */
    static SceneReferences of(World world) {
        return new SceneReferences(
                world, world.types(), Project.of(world).map(Project::files).orElse(null), (address, part, warnings) -> {
                    try {
                        Entity entity = ScenePaths.resolve(world, address);
                        if (part != null && !world.has(entity, part)) {
                            warnings.accept(lacks(address, part));
                        }
                        return entity;
                    } catch (PathException e) {
                        warnings.accept(Problem.warning(e.problem().cause())
                                .withFix(e.problem().fix()));
                        return null;
                    }
                });
    }

    /** Like this one, but it changes no signal. */
    SceneReferences forTrial() {
        return new SceneReferences(null, types, files, finder);
    }

    static Problem lacks(Address object, Class<?> part) {
        return Problem.warning(
                (object.isEmpty() ? "this object" : "'" + object + "'") + " has no " + Needs.nameOf(part));
    }

    /** Each asset that was met, and why it is missing if it is. */
    Map<Asset, Optional<Problem>> named() {
        return named;
    }

    List<Asset> missing() {
        return named.keySet().stream()
                .filter(asset -> named.getOrDefault(asset, Optional.empty()).isPresent())
                .toList();
    }

    @Override
    public @Nullable Object resolve(Class<?> kind, String text, Consumer<Problem> problems) {
        if (text.isEmpty()) {
            return null;
        } else if (kind == Asset.class) {
            return asset(new Asset(text), problems);
        } else if (kind == Entity.class) {
            return finder.find(Address.parse(text), null, problems);
        } else if (Behaviour.class.isAssignableFrom(kind)) {
            return behaviour(Address.parse(text), kind, problems);
        }
        return References.NONE.resolve(kind, text, problems);
    }

    private Asset asset(Asset written, Consumer<Problem> problems) {
        ProjectFiles project = files;
        if (project == null) {
            return written;
        }
        Asset asset = spellings.computeIfAbsent(written, project::plainSpelling);
        named.computeIfAbsent(
                        asset, unused -> project.has(asset) ? Optional.empty() : Optional.of(project.whyMissing(asset)))
                .ifPresent(problems);
        return asset;
    }

    private @Nullable Object behaviour(Address address, Class<?> kind, Consumer<Problem> problems) {
        Entity entity = finder.find(address, kind, problems);
        if (entity == null || world == null) {
            return null;
        }
        List<Object> candidates = Stream.concat(finder.partsToCome(address).stream(), world.parts(entity).stream())
                .filter(kind::isInstance)
                .toList();
        return candidates.stream()
                .filter(part -> Type.findOfValue(part).equals(Type.find(kind)))
                .findFirst()
                .or(() -> candidates.stream().findFirst())
                .orElse(null);
    }

    @Override
    public Signal.@Nullable Listener<Object> listener(ValueType signal, String text, Consumer<Problem> problems) {
        Address.WithPart path = Address.parseWithPart(text);
        return SignalTarget.find(types, path.member(), signal, problems)
                .map(target -> {
                    Entity entity = finder.find(path.object(), target.part(), problems);
                    return entity == null || world == null
                            ? null
                            : new EntityMethod(world, entity, target.part(), target.method());
                })
                .orElse(null);
    }

    @Override
    public Optional<String> nameOf(Object reference) {
        return nameOf(
                reference,
                entity ->
                        world != null && world.isAlive(entity) ? Optional.of(world.pathOf(entity)) : Optional.empty());
    }

    /** The text of any reference, given the addresses of objects. */
    static Optional<String> nameOf(Object reference, Function<Entity, Optional<String>> addresses) {
        if (reference instanceof Entity entity) {
            return addresses.apply(entity);
        } else if (reference instanceof EntityMethod method) {
            return addresses.apply(method.entity()).map(object -> object + "/" + method.path());
        } else if (reference instanceof Behaviour behaviour) {
            return entityOf(behaviour).flatMap(addresses);
        }
        return Asset.PATHS.nameOf(reference);
    }

    private static Optional<Entity> entityOf(Behaviour behaviour) {
        try {
            return Optional.of(behaviour.entity());
        } catch (IllegalStateException belongsToNone) {
            return Optional.empty();
        }
    }
}
