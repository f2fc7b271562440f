package dev.keel.ecs;

import dev.keel.ecs.internal.loop.Filter;
import dev.keel.ecs.internal.loop.QueryState;
import dev.keel.ecs.internal.loop.Walks;
import dev.keel.ecs.internal.storage.EntityTable;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.ecs.internal.storage.Storage;
import dev.keel.reflect.ObjectName;
import dev.keel.reflect.Problem;
import dev.keel.reflect.PropertyPath;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Everything in one running game: entities and their parts, singletons, systems and modules. Use a world from one
 * thread at a time; worlds share no state.
 *
 * <pre>{@code
 * @Component class Height { float metres; }
 * @Component class Climb { float speed = 2; }
 * World world = new World();
 * Entity balloon = world.spawn(new Height(), new Climb());
 * world.forEach((Height height, @In Climb climb) -> height.metres += climb.speed);
 * assert world.read(balloon, Height.class).metres == 2;
 * }</pre>
 *
 * <p>Except for {@link #isAlive}, a method given a dead entity or one of another world throws {@link
 * IllegalArgumentException}.
 */
public final class World extends Queryable implements AutoCloseable {
    final Storage storage = new Storage();

    private final EntityTable entities = storage.entities();
    private final QueryState everything = new QueryState(new Walks(storage), Filter.NONE);
    private final Tree tree = new Tree(entities);
    private final Behaviours behaviours = new Behaviours();
    private final Parts parts = new Parts(this, storage, tree, behaviours);
    private final Schedule schedule = new Schedule(this, behaviours);
    private final SeededRandom random = new SeededRandom(() -> {});
    private final Modules modules = new Modules(this);
    private final Map<Class<?>, Object> singletons = new LinkedHashMap<>();
    private Consumer<Problem> problemHandler = problem -> System.err.println(problem);
    private @Nullable TypeRegistry types;
    private boolean closed;

    /** An empty world. */
    public World() {}

    /** An empty world whose files and scripts can name these types. */
    public World(TypeRegistry types) {
        this.types = Objects.requireNonNull(types);
    }

    /** The game's source of chance. The same seed gives the same numbers, on every JDK. */
    public RandomGenerator random() {
        return random;
    }

    /** Starts {@link #random} afresh. A new world's seed is 0. */
    public void seed(long seed) {
        random.state = seed;
    }

    /** A new entity with copies of these components, and with these very behaviours. */
    public Entity spawn(Object... parts) {
        return this.parts.spawn(parts);
    }

    /** Destroys an entity and its descendants, after stopping their behaviours. A running loop will not visit them. */
    public void destroy(Entity entity) {
        parts.destroy(entity);
    }

    /** Whether the entity is of this world and has not been destroyed. */
    public boolean isAlive(Entity entity) {
        return entities.isAlive(entity);
    }

    /** Whether the entity has this component, or a behaviour of this class or interface. */
    public boolean has(Entity entity, Class<?> part) {
        return storage.archetypeOf(entities.require(entity)).find(PartType.of(part)) >= 0;
    }

    /** A deep copy of a component that the entity has. Changing the copy changes nothing in the world. */
    public <T> T read(Entity entity, Class<T> component) {
        return component.cast(storage.load(entities.require(entity), requireComponent(component)));
    }

    /** Adds a part, or replaces the one of the same class. A component is copied; a behaviour is kept as it is. */
    public void set(Entity entity, Object part) {
        parts.set(entity, part);
    }

    /** Passes a copy of a component to {@code change}, and stores it unless that throws. */
    public <T> void modify(Entity entity, Class<T> component, Consumer<? super T> change) {
        storage.modify(
                entities.require(entity), requireComponent(component), value -> change.accept(component.cast(value)));
    }

    /**
     * The entity's behaviour of this class or interface, which it must have. Among several, that of exactly this class
     * wins, then the first by class name. This does not compile for a component: use {@link #read}.
     */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The bound is what keeps components out.
    public <B extends Behaviour> B get(Entity entity, Class<? super B> behaviour) {
        PartType part = PartType.of(behaviour);
        if (part.isComponent()) {
            throw new IllegalArgumentException(part + " is a component, not a behaviour. Fix: use read or modify");
        }
        return (B) storage.load(entities.require(entity), part);
    }

    /** Removes a component, or every behaviour of this class or interface, and says whether there was any. */
    public boolean remove(Entity entity, Class<?> part) {
        return parts.remove(entity, PartType.of(part));
    }

    /** Copies of the entity's components, and its behaviours themselves, ordered by class name. */
    public List<Object> parts(Entity entity) {
        int index = entities.require(entity);
        return storage.archetypeOf(index).parts().stream()
                .map(part -> storage.load(index, part))
                .toList();
    }

    /** For loaders: has {@link Behaviour#loaded} run on the entity's behaviours before their next update. */
    public void markLoaded(Entity entity) {
        parts.lives(entities.require(entity)).forEach(behaviours::markLoaded);
    }

    /** A query with no conditions yet. */
    public Query query() {
        return new Query(everything.with(Filter.NONE));
    }

    /** The entity's name, if it has one. */
    public @Nullable String name(Entity entity) {
        return tree.name(entities.require(entity));
    }

    /** Names an entity, or with null takes its name away. Names may repeat. */
    public void setName(Entity entity, @Nullable String name) {
        tree.setName(entities.require(entity), name);
    }

    /** The entity's parent, if it has one. */
    public @Nullable Entity parent(Entity entity) {
        return tree.parent(entities.require(entity));
    }

    /**
     * Makes an entity the last child of {@code parent}, with which it will be destroyed; null detaches it. Since that
     * changes what its components are relative to, they count as {@linkplain Query#changed changed}.
     *
     * @throws IllegalArgumentException if the entity would become its own ancestor
     */
    public void setParent(Entity entity, @Nullable Entity parent) {
        int index = entities.require(entity);
        if (tree.setParent(index, parent == null ? Node.TOP : entities.require(parent))) {
            storage.markAllChanged(index);
        }
    }

    /** The entity's children as they are now, in the order they were attached. */
    public List<Entity> children(Entity entity) {
        return tree.children(entities.require(entity));
    }

    /**
     * The entity at a path of names from the top, such as {@code Player/Arm} or {@code Wall[2]}.
     *
     * @throws dev.keel.reflect.PathException if the text is not a path
     */
    public Optional<Entity> find(String objectPath) {
        return tree.find(PropertyPath.parseObjects(objectPath));
    }

    /**
     * The entity at a parsed path.
     *
     * @throws dev.keel.reflect.PathException if there is none; it says which step failed, and the nearest name
     */
    public Entity resolve(List<ObjectName> objectPath) {
        return tree.resolve(objectPath);
    }

    /** The path by which {@link #find} finds the entity. One with no name appears as its index: {@code #12}. */
    public String pathOf(Entity entity) {
        return tree.pathOf(entities.require(entity));
    }

    /** The types that files and scripts can name: those of the context class loader when this is first called. */
    public TypeRegistry types() {
        if (types == null) {
            types = TypeRegistry.load(Objects.requireNonNullElse(
                    Thread.currentThread().getContextClassLoader(), World.class.getClassLoader()));
        }
        return types;
    }

    /** Keeps an object, not a copy, as the world's one value of its class: shared data, or a module's service. */
    public void setSingleton(Object singleton) {
        singletons.put(
                Type.findOfValue(singleton).<Class<?>>map(Type::javaClass).orElse(singleton.getClass()), singleton);
    }

    /** Forgets the singleton of exactly this class, and says whether there was one. */
    public boolean removeSingleton(Class<?> type) {
        return singletons.remove(type) != null;
    }

    /** The singleton of this class or interface, which must have been set. */
    public <T> T singleton(Class<T> type) {
        return findSingleton(type)
                .orElseThrow(() -> new IllegalStateException("The world has no " + type.getSimpleName()
                        + ". Fix: call setSingleton first, or install the module that provides it"));
    }

    /** The singleton of exactly this class, else the first one set that extends or implements it. */
    public <T> Optional<T> findSingleton(Class<T> type) {
        return Optional.ofNullable(singletons.get(type))
                .or(() -> singletons.values().stream().filter(type::isInstance).findFirst())
                .map(type::cast);
    }

    /** Adds a system after the others of its phase. Its name must be new to this world. */
    public void addSystem(String name, Phase phase, WorldSystem system) {
        schedule.add(name, phase, system);
    }

    /** Runs one tick of {@code dt} seconds. If a system throws, the tick ends there and is not counted. */
    public void step(float dt) {
        requireOpen();
        schedule.step(dt);
    }

    /** Runs the systems of {@link Phase#RENDER}. */
    public void render(float dt) {
        requireOpen();
        schedule.render(dt);
    }

    /** How many ticks have been completed. */
    public long frame() {
        return schedule.ticks();
    }

    /** Starts modules, each after those it depends on and otherwise in the order given. */
    public void install(EngineModule... modules) {
        requireOpen();
        this.modules.install(List.of(modules));
    }

    /** Tells the user of something wrong that the game survives. */
    public void report(Problem problem) {
        problemHandler.accept(problem);
    }

    /** Sends all further problems to {@code handler} alone. Until this is called they go to standard error. */
    public void onProblem(Consumer<Problem> handler) {
        problemHandler = Objects.requireNonNull(handler);
    }

    /** Stops the behaviours, then the modules in reverse order. The entities can still be read, but not stepped. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            try {
                behaviours.stopAll();
            } finally {
                modules.stopAll();
            }
        }
    }

    @Override
    QueryState state() {
        return everything;
    }

    boolean isClosed() {
        return closed;
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The world is closed. Fix: make a new one");
        }
    }

    private static PartType requireComponent(Class<?> type) {
        PartType part = PartType.of(type);
        if (!part.isComponent()) {
            throw new IllegalArgumentException(
                    part + " is a behaviour, which is never copied. Fix: use get, and change the object it returns");
        }
        return part;
    }
}
