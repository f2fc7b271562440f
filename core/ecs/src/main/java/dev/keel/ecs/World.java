package dev.keel.ecs;

import dev.keel.ecs.internal.image.Insides;
import dev.keel.ecs.internal.loop.Filter;
import dev.keel.ecs.internal.loop.QueryState;
import dev.keel.ecs.internal.loop.Tasks;
import dev.keel.ecs.internal.loop.Walks;
import dev.keel.ecs.internal.storage.EntityTable;
import dev.keel.ecs.internal.storage.KnownParts;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.ecs.internal.storage.Storage;
import dev.keel.reflect.Internal;
import dev.keel.reflect.ObjectName;
import dev.keel.reflect.Problem;
import dev.keel.reflect.PropertyPath;
import dev.keel.reflect.TypeRegistry;
import java.util.List;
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
    static {
        Insides.openWith(Imaging::new);
    }

    final Storage storage = new Storage();
    final Tasks tasks = new Tasks();
    final Tree tree = new Tree(storage.entities());
    final Clocks clocks = new Clocks(this);
    final Behaviours behaviours = new Behaviours();
    final Mishaps mishaps = new Mishaps(this);
    final Hooks hooks = new Hooks(this);
    final Requirements requirements = new Requirements(this, storage, tree);
    final Parts parts = new Parts(this, behaviours, hooks, requirements);
    final Schedule schedule = new Schedule(this, behaviours, requirements);
    final ModuleSetups setups = new ModuleSetups(this);
    final Modules modules = new Modules(this);
    final SeededRandom random = new SeededRandom(tasks);

    private final EntityTable entities = storage.entities();
    private final KnownParts known = storage.known();
    private final QueryState everything =
            new QueryState(new Walks(storage, tasks, queue -> new Commands(this, queue), hooks::drain), Filter.NONE);
    private final TreePaths paths = new TreePaths(entities, tree);
    private final Destroyer destroyer = new Destroyer(this, parts, behaviours, hooks, requirements);
    private final Singletons singletons = new Singletons();
    private Consumer<Problem> problemHandler = problem -> System.err.println(problem);
    private @Nullable TypeRegistry types;
    private boolean closed;

    /** An empty world. */
    public World() {
        super(false);
    }

    /** An empty world whose files and scripts can name these types. */
    public World(TypeRegistry types) {
        this();
        this.types = Objects.requireNonNull(types);
    }

    /** A new entity with copies of these components, with these very behaviours, and with whatever they require. */
    public Entity spawn(Object... parts) {
        return this.parts.spawnAll(parts);
    }

    /** As {@link #spawn(Object...)}, without the cost of an array. */
    public Entity spawn(Object a) {
        return parts.spawn(a);
    }

    /** As {@link #spawn(Object...)}, without the cost of an array. */
    public Entity spawn(Object a, Object b) {
        return parts.spawn(a, b);
    }

    /** As {@link #spawn(Object...)}, without the cost of an array. */
    public Entity spawn(Object a, Object b, Object c) {
        return parts.spawn(a, b, c);
    }

    /** Spawns many entities with copies of the same components, far faster than one by one. */
    public List<Entity> spawnMany(int count, Object... components) {
        return parts.spawnMany(count, components);
    }

    /** Destroys an entity and all that it owns, once hooks and behaviours have heard. No loop will visit them. */
    public void destroy(Entity entity) {
        destroyer.destroy(entity);
    }

    /** Whether the entity is of this world and has not been destroyed. */
    public boolean isAlive(Entity entity) {
        return entities.isAlive(entity);
    }

    /** Whether the entity has this component, or a behaviour of this class or interface. */
    public boolean has(Entity entity, Class<?> part) {
        return storage.archetypeOf(entities.require(entity)).find(known.of(part)) >= 0;
    }

    /** A deep copy of a component that the entity has. Changing the copy changes nothing in the world. */
    public <T> T read(Entity entity, Class<T> component) {
        PartType part = requireComponent(component);
        tasks.beforeRead(part);
        return component.cast(storage.load(entities.require(entity), part));
    }

    /** Adds a part, or replaces the one of the same class. A component is copied; a behaviour is kept as it is. */
    public void set(Entity entity, Object part) {
        parts.set(entity, part);
    }

    /** Passes a copy of a component to {@code change}, and stores it unless that throws. */
    public <T> void modify(Entity entity, Class<T> component, Consumer<? super T> change) {
        PartType part = requireComponent(component);
        if (!part.isMutable()) {
            throw new IllegalArgumentException(part + " has no field that can be changed. Fix: replace it with set");
        }
        parts.modify(entity, part, value -> change.accept(component.cast(value)));
    }

    /**
     * The entity's behaviour of this class or interface, which it must have. Among several, that of exactly this class
     * wins, then the first by class name. This does not compile for a component: use {@link #read}.
     */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The bound is what keeps components out.
    public <B extends Behaviour> B get(Entity entity, Class<? super B> behaviour) {
        PartType part = known.of(behaviour);
        if (part.isComponent()) {
            throw new IllegalArgumentException(part + " is a component, not a behaviour. Fix: use read or modify");
        }
        return (B) storage.load(index(entity), part);
    }

    /** Removes a component, or every behaviour of this class or interface, and says whether there was any. */
    public boolean remove(Entity entity, Class<?> part) {
        return parts.remove(entity, known.of(part));
    }

    /** Copies of the entity's components, and its behaviours themselves, ordered by class name. */
    public List<Object> parts(Entity entity) {
        int index = index(entity);
        storage.archetypeOf(index).parts().forEach(tasks::beforeRead);
        return storage.archetypeOf(index).parts().stream()
                .map(part -> storage.load(index, part))
                .toList();
    }

    /** The classes of the entity's {@link #parts}. Entities with the same parts get the very same list. */
    public List<Class<?>> partClasses(Entity entity) {
        return storage.archetypeOf(index(entity)).classes();
    }

    /** For loaders: has {@link Behaviour#loaded} run on the entity's behaviours before their next update. */
    @Internal
    public void markLoaded(Entity entity) {
        parts.lives(index(entity)).forEach(behaviours::markLoaded);
    }

    /** Has the entity's components count as {@linkplain Query#changed changed}, as when what they refer to has. No hook runs. */
    @Internal
    public void markChanged(Entity entity) {
        storage.markAllChanged(index(entity));
    }

    /** Whether the entity takes part in queries and updates, as it does at first. */
    public boolean isEnabled(Entity entity) {
        return !storage.archetypeOf(entities.require(entity)).isDisabled();
    }

    /** Takes the {@link Disabled} tag off this one entity, or puts it on. */
    public void setEnabled(Entity entity, boolean enabled) {
        if (enabled) {
            remove(entity, Disabled.class);
        } else if (isEnabled(entity)) {
            set(entity, new Disabled());
        }
    }

    /** Enables or disables an entity and all its descendants. */
    public void setTreeEnabled(Entity entity, boolean enabled) {
        List<Entity> family = Lineage.tree(this, entity);
        deferHooks(() -> family.stream().filter(this::isAlive).forEach(member -> setEnabled(member, enabled)));
    }

    /** How many entities and parts there are, and the memory they take. */
    public Census census() {
        tasks.beforeUse();
        return Census.take(storage);
    }

    /**
     * Calls a hook after an entity has gained this component, or a behaviour of this class or interface. A spawned
     * entity has all its parts by then, and any loop has ended. Hooks run oldest first and may change anything; the first time one throws is
     * reported.
     */
    public Hook onAdd(Class<?> part, Consumer<Entity> hook) {
        return hooks.table.add(HookTable.Kind.ADD, PartType.of(part), hook);
    }

    /**
     * Calls a hook after this part was added, or changed by {@code set}, {@code modify} or a {@link PartAccessor}, other
     * than by this hook itself. What loops write is found with {@link Query#changed} instead.
     */
    public Hook onSet(Class<?> part, Consumer<Entity> hook) {
        return hooks.table.add(HookTable.Kind.SET, PartType.of(part), hook);
    }

    /** Calls a hook just before an entity loses this part, also by being destroyed. The hook can still read it. */
    public Hook onRemove(Class<?> part, Consumer<Entity> hook) {
        return hooks.table.add(HookTable.Kind.REMOVE, PartType.of(part), hook);
    }

    /** Calls a hook when any entity is about to be destroyed, before its behaviours stop and its removal hooks run. */
    public Hook onDestroy(Consumer<Entity> hook) {
        return hooks.table.add(HookTable.Kind.DESTROY, null, hook);
    }

    /** Calls a hook after any entity has got another parent, or has lost its parent and lives on. */
    public Hook onReparent(Consumer<Entity> hook) {
        return hooks.table.add(HookTable.Kind.REPARENT, null, hook);
    }

    /**
     * Does some work, and only then calls the add, set and reparent hooks, once for each part, so that they see what it
     * built as a whole. No hook hears of a part that came and went within it.
     */
    public void deferHooks(Runnable work) {
        tasks.beforeUse();
        hooks.defer(work);
    }

    /** {@linkplain Job#await Awaits} every background job, oldest first. */
    public void awaitJobs() {
        tasks.awaitAll();
    }

    /** A query with no conditions yet. */
    public Query query() {
        return new Query(this, everything.with(Filter.NONE), false);
    }

    /** The entity's name, if it has one. */
    public @Nullable String name(Entity entity) {
        return tree.name(index(entity));
    }

    /** Names an entity, or with null takes its name away. Names may repeat. */
    public void setName(Entity entity, @Nullable String name) {
        tree.setName(index(entity), name);
    }

    /** The entity's parent, if it has one. */
    public @Nullable Entity parent(Entity entity) {
        return entityOrNull(tree.parentIndex(index(entity)));
    }

    /**
     * Makes an entity the last child of {@code parent}, which owns it unless another was set; null detaches it. Since
     * that changes what its components are relative to, they count as {@linkplain Query#changed changed}.
     *
     * @throws IllegalArgumentException if the entity would become its own ancestor
     */
    public void setParent(Entity entity, @Nullable Entity parent) {
        int index = index(entity);
        int target = indexOrTop(parent);
        if (target != tree.parentIndex(index)) {
            changeOwner(
                    index,
                    tree.hasOwnOwner(index) ? tree.ownerIndex(index) : target,
                    () -> tree.setParent(index, target));
            storage.markAllChanged(index);
            hooks.noteChanged(entity, null);
            hooks.drain();
        }
    }

    /** The entity with which this one dies, if any: its parent, unless {@link #setOwner} said otherwise. */
    public @Nullable Entity owner(Entity entity) {
        return entityOrNull(tree.ownerIndex(index(entity)));
    }

    /**
     * Has an entity die with {@code owner} instead of with its parent; with null, with nobody.
     *
     * @throws IllegalArgumentException if the entity would come to own itself
     */
    public void setOwner(Entity entity, @Nullable Entity owner) {
        int index = index(entity);
        int target = indexOrTop(owner);
        changeOwner(index, target, () -> tree.setOwner(index, target));
    }

    /** Has an entity die with its parent again. */
    public void resetOwner(Entity entity) {
        int index = index(entity);
        changeOwner(index, tree.parentIndex(index), () -> tree.resetOwner(index));
    }

    /** The entities whose {@linkplain #owner owner} this one is. */
    public List<Entity> owned(Entity entity) {
        return tree.owned(index(entity)).stream().map(entities::entity).toList();
    }

    /** The entity's children as they are now, in the order they were attached. */
    public List<Entity> children(Entity entity) {
        return tree.children(index(entity));
    }

    /**
     * The entity at a path of names from the top, such as {@code Player/Arm} or {@code Wall[2]}.
     *
     * @throws dev.keel.reflect.PathException if the text is not a path
     */
    public Optional<Entity> find(String objectPath) {
        tasks.beforeUse();
        return paths.find(PropertyPath.parseObjects(objectPath)).map(setups::noteFound);
    }

    /**
     * The entity at a parsed path.
     *
     * @throws dev.keel.reflect.PathException if there is none; it says which step failed, and the nearest name
     */
    public Entity resolve(List<ObjectName> objectPath) {
        tasks.beforeUse();
        return setups.noteFound(paths.resolve(objectPath));
    }

    /** The path by which {@link #find} finds the entity. One with no name appears as its index: {@code #12}. */
    public String pathOf(Entity entity) {
        return paths.pathOf(index(entity));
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
        tasks.beforeUse();
        singletons.set(singleton);
        if (singleton instanceof WorldAware aware) {
            aware.joined(this);
        }
    }

    /** The singleton of this class or interface, which must have been set. */
    public <T> T singleton(Class<T> type) {
        return findSingleton(type)
                .orElseThrow(() -> new IllegalStateException("The world has no " + type.getSimpleName()
                        + ". Fix: call setSingleton first, or install the module that provides it"));
    }

    /** The singleton of exactly this class, else the first one set that extends or implements it. */
    public <T> Optional<T> findSingleton(Class<T> type) {
        tasks.beforeUse();
        return singletons.find(type);
    }

    /** Drops the singleton that {@link #findSingleton} finds, and says whether there was one. */
    public boolean removeSingleton(Class<?> type) {
        tasks.beforeUse();
        return singletons.remove(type);
    }

    /** All the singletons, oldest first. */
    public List<Object> singletons() {
        tasks.beforeUse();
        return singletons.all();
    }

    /** Adds a system after the others of its phase, unless told otherwise. Its name must be new to this world. */
    public ScheduledSystem addSystem(String name, Phase phase, WorldSystem system) {
        tasks.beforeUse();
        return schedule.add(name, phase, system);
    }

    /** The system of this name, which must exist. */
    public ScheduledSystem system(String name) {
        tasks.beforeUse();
        return schedule.named(name);
    }

    /** All the systems in the order they run, with the world's own: {@code timers} and {@code behaviours}. */
    public List<ScheduledSystem> systems() {
        tasks.beforeUse();
        return schedule.systems();
    }

    /** The main clock, which entities and the simulation's systems are on unless put on another. */
    public Clock clock() {
        tasks.beforeUse();
        return clocks.main;
    }

    /** The clock of this name, which is made when first asked for. */
    public Clock clock(String name) {
        tasks.beforeUse();
        return clocks.named(name);
    }

    /** All the clocks, oldest first. */
    public List<Clock> clocks() {
        tasks.beforeUse();
        return List.copyOf(clocks.all);
    }

    /** The clock that the entity's {@link OnClock} names, else the main one. */
    public Clock clockOf(Entity entity) {
        return clocks.of(index(entity));
    }

    /** The game's source of chance. The same seed gives the same numbers, on every JDK. */
    public RandomGenerator random() {
        return random;
    }

    /** Starts {@link #random} afresh. A new world's seed is 0. */
    public void seed(long seed) {
        tasks.beforeUse();
        random.state = seed;
    }

    /** Runs one tick of {@code dt} seconds. If a system throws, the tick ends there and is not counted. */
    public void step(float dt) {
        requireOpen();
        schedule.step(dt);
    }

    /** Does something as the running tick ends, or between ticks as the next one does: taking a snapshot, say. */
    public void afterTick(Runnable action) {
        tasks.beforeUse();
        schedule.afterTick.add(Objects.requireNonNull(action));
    }

    /** Runs the systems of {@link Phase#RENDER}. */
    public void render(float dt) {
        render(dt, 1);
    }

    /** Runs the systems of {@link Phase#RENDER} for a moment between the last two ticks: see {@link #alpha}. */
    public void render(float dt, float alpha) {
        requireOpen();
        if (!(alpha >= 0 && alpha <= 1)) {
            throw new IllegalArgumentException("alpha must be from 0 to 1, not " + alpha + ". Fix: pass FixedStep's");
        }
        schedule.alpha = alpha;
        schedule.render(dt);
    }

    /** For drawing: how far the frame is from the state before the last tick, at 0, to that after it, at 1. */
    public float alpha() {
        return schedule.alpha;
    }

    /** Whether a tick is under way. */
    public boolean isStepping() {
        return schedule.stepping;
    }

    /** The dt of the latest tick, as {@link #step} was given it; zero before the first. */
    public float lastDt() {
        return schedule.lastDt;
    }

    /** How many ticks have been completed. */
    public long frame() {
        return schedule.ticks;
    }

    /** Starts modules, each after those it depends on and otherwise in the order given. */
    public void install(EngineModule... modules) {
        requireOpen();
        this.modules.install(List.of(modules));
    }

    /** Tells the user of something wrong that the game survives. */
    public void report(Problem problem) {
        tasks.beforeUse();
        problemHandler.accept(problem);
    }

    /** Sends all further problems to {@code handler} alone. Until this is called they go to standard error. */
    public void onProblem(Consumer<Problem> handler) {
        problemHandler = Objects.requireNonNull(handler);
    }

    /** Awaits jobs, stops the behaviours, then the modules in reverse. Entities can still be read, but not stepped. */
    @Override
    public void close() {
        tasks.beforeUse();
        if (!closed) {
            closed = true;
            try {
                tasks.awaitAll();
            } finally {
                stop();
            }
        }
    }

    private void stop() {
        try {
            behaviours.stopAll();
        } finally {
            modules.stopAll();
        }
    }

    @Override
    QueryState state() {
        return everything;
    }

    @Override
    World world() {
        return this;
    }

    boolean isClosed() {
        return closed;
    }

    private int index(Entity entity) {
        tasks.beforeUse();
        return entities.require(entity);
    }

    private int indexOrTop(@Nullable Entity entity) {
        return entity == null ? Node.TOP : entities.require(entity);
    }

    private @Nullable Entity entityOrNull(int index) {
        return index == Node.TOP ? null : entities.entity(index);
    }

    private void changeOwner(int index, int owner, Runnable change) {
        if (storage.archetypeOf(index).hasRequirements()) {
            requirements.checkOwner(index, storage.archetypeOf(index).parts(), owner);
        }
        change.run();
        requirements.noteChanged(index);
    }

    private void requireOpen() {
        tasks.beforeUse();
        if (closed) {
            throw new IllegalStateException("The world is closed. Fix: make a new one");
        }
    }

    private PartType requireComponent(Class<?> type) {
        PartType part = known.of(type);
        if (!part.isComponent()) {
            throw new IllegalArgumentException(
                    part + " is a behaviour, which is never copied. Fix: use get, and change the object it returns");
        }
        return part;
    }
}
