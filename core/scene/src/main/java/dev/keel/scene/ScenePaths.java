package dev.keel.scene;

import dev.keel.data.References;
import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.PartAccessor;
import dev.keel.ecs.World;
import dev.keel.reflect.Accessor;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Names;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.PropertyPath;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Resolves paths in a world, with its project's types and the aliases of the formats that it was opened with. */
public final class ScenePaths {
    private ScenePaths() {}

    /**
     * An accessor for a path that starts at a part, such as {@code Motor.jumpHeight}. It serves any entity with the part.
     *
     * @throws PathException if the path leads nowhere
     */
    public static PartAccessor part(World world, String path) {
        PropertyPath parsed = PropertyPath.parse(path);
        if (!parsed.objects().isEmpty()) {
            throw new PathException(
                    Problem.error("'" + path + "' names an object").withFix("start at the component"));
        }
        return accessor(world, parsed);
    }

    /**
     * Binds a whole path: of an object's property, as in {@code Player/Motor.jumpHeight} or {@code @hero/Motor.jumpHeight}, or of a singleton's, as in
     * {@code Stage.gravity}.
     *
     * @throws PathException if the path leads nowhere
     */
    public static Binding bind(World world, String path) {
        Address.WithPart parsed = Address.parseWithPart(path);
        PropertyPath member = parsed.member();
        if (parsed.object().isEmpty()) {
            return Binding.toSingleton(world, path, Accessor.of(singletonType(world, member), member.members()));
        }
        return Binding.toPart(world, path, resolve(world, parsed.object()), accessor(world, member));
    }

    /**
     * The object at an address, such as {@code Player/Arm} or {@code @hero}.
     *
     * @throws PathException if the text is not an address
     */
    public static Optional<Entity> find(World world, String address) {
        Address parsed = Address.parse(address);
        return parsed.ids().isEmpty() ? world.find(address) : findById(world, parsed);
    }

    /** Reads and writes references as a scene does, with the addresses of the objects that are in the world now. */
    public static References references(World world) {
        return SceneReferences.of(world);
    }

    /** Writes references as a scene does, given the addresses of objects. It reads none but assets. */
    @Internal
    public static References references(Function<Entity, Optional<String>> addresses) {
        return new References() {
            @Override
            public @Nullable Object resolve(Class<?> kind, String text, Consumer<Problem> problems) {
                return Asset.PATHS.resolve(kind, text, problems);
            }

            @Override
            public Optional<String> nameOf(Object reference) {
                return SceneReferences.nameOf(reference, addresses);
            }
        };
    }

    private static Optional<Entity> findById(World world, Address address) {
        return Scenes.of(world).loaded().stream()
                .flatMap(scene -> scene.find(address).stream())
                .findFirst();
    }

    /** Ids are those of the first loaded scene that has them. Throws {@link PathException} if there is no such object. */
    static Entity resolve(World world, Address address) {
        if (address.ids().isEmpty()) {
            return world.resolve(address.names());
        }
        return findById(world, address).orElseThrow(() -> {
            List<String> ids = Scenes.of(world).loaded().stream()
                    .flatMap(scene -> scene.ids.keySet().stream())
                    .filter(id -> !id.equals(address.toString()))
                    .toList();
            return new PathException(Problem.error("there is no object at '" + address + "'")
                    .withFix(Names.suggest(address.toString(), ids)));
        });
    }

    private static Type<?> singletonType(World world, PropertyPath path) {
        Predicate<Type<?>> present = type -> Singletons.find(world, type).isPresent();
        return world.types()
                .find(path.part(), present)
                .orElseThrow(() -> new PathException(Problem.error("this scene has no singleton '" + path.part() + "'")
                        .withFix("for a component, start with its object, as in Player/Transform.position")));
    }

    private static PartAccessor accessor(World world, PropertyPath path) {
        TypeRegistry types = world.types();
        PropertyPath known =
                inKeelsNames(types, Project.of(world).map(Project::formats).orElse(List.of()), path);
        return PartAccessor.of(partType(types, known.part()), known.members());
    }

    static PropertyPath inKeelsNames(TypeRegistry types, List<ProjectFormat> formats, PropertyPath path) {
        return types.find(path.part(), ScenePaths::isPartOrBase).isPresent()
                ? path
                : formats.stream()
                        .flatMap(format -> format.resolveAlias(path).stream())
                        .findFirst()
                        .orElse(path);
    }

    /** A component, a behaviour or a base class of behaviours. Throws {@link PathException} if there is none. */
    @Internal
    public static Type<?> partType(TypeRegistry types, String name) {
        return types.find(name, ScenePaths::isPartOrBase).orElseThrow(() -> {
            List<String> names = types.types().stream()
                    .filter(ScenePaths::isPart)
                    .map(Type::name)
                    .toList();
            return new PathException(
                    Problem.error("there is no component '" + name + "'").withFix(Names.suggest(name, names)));
        });
    }

    /** Whether a file can give an object a value of exactly this type. */
    static boolean isPart(Type<?> type) {
        return isPartOrBase(type) && !type.isAbstract() && type.javaClass() != Provenance.class;
    }

    /** Whether it is a component, a behaviour or a base class of behaviours. */
    @Internal
    public static boolean isPartOrBase(Type<?> type) {
        return type.isComponent() || Behaviour.class.isAssignableFrom(type.javaClass());
    }
}
