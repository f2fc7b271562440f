package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.World;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The values behind a world's {@link Asset}s, each loaded once and shared, so do not change one. A reflected class is
 * read from JSON; any other needs a {@linkplain #addLoader loader}. Use this from the world's thread.
 *
 * <p>A tick cannot tell how far the loading threads are: it waits for what it asks for, and a bad file's one warning
 * is reported when its value is first taken.
 *
 * <pre>{@code
 * try (World world = new World()) {
 *     Project.open(java.nio.file.Path.of("examples/playground")).load(world);
 *     Assets assets = Assets.of(world);
 *     assets.addLoader(String.class, "", AssetFile::text);
 *     assert assets.get(new Asset("scripts/door.lua"), String.class).contains("price");
 * }
 * }</pre>
 */
public final class Assets {
    private record Kind(AssetLoader<?> loader, Supplier<?> placeholder) {}

    private final World world;
    private final Map<Class<?>, Kind> kinds = new HashMap<>();

    /** By the file's own spelling, in the order asked for. */
    private final Map<Asset, Map<Class<?>, AssetLoad>> loads = new LinkedHashMap<>();

    private final Map<Asset, Asset> spellings = new HashMap<>();
    private final Map<Asset, Integer> retained = new HashMap<>();
    private final Set<Asset> reported = new HashSet<>();
    private final ThreadPoolExecutor threads = newThreads();
    private final Signal<Set<Asset>> reloaded = new Signal<>();
    private @Nullable Project project;

    private Assets(World world) {
        this.world = world;
    }

    /** The world's assets, which are the files of the project that was last loaded into it. */
    public static Assets of(World world) {
        return world.findSingleton(Assets.class).orElseGet(() -> {
            Assets assets = new Assets(world);
            world.setSingleton(assets);
            return assets;
        });
    }

    /**
     * Says how files become values of a class, in place of any earlier way, whose values are unloaded.
     *
     * @param placeholder what {@link #get} gives for a file that is missing or of no use
     */
    public <T> void addLoader(Class<T> type, T placeholder, AssetLoader<T> loader) {
        removeLoader(type);
        kinds.put(type, new Kind(loader, () -> placeholder));
    }

    /** Whether there is a way to load a class, so that two users of one loader need not both add it. */
    public boolean hasLoader(Class<?> type) {
        return kinds.containsKey(type) || Type.find(type).isPresent();
    }

    /** Forgets the loader of a class, and unloads its values. */
    public void removeLoader(Class<?> type) {
        kinds.remove(type);
        unload((asset, loadedAs) -> loadedAs == type);
    }

    /** The value, or its class's placeholder: for a reflected class, the default value. Waits for the load. */
    public <T> T get(Asset asset, Class<T> type) {
        return find(asset, type)
                .orElseGet(() -> type.cast(kind(type).placeholder().get()));
    }

    /** As {@link #get}, but empty where that gives a placeholder. */
    public <T> Optional<T> find(Asset asset, Class<T> type) {
        AssetLoad.Outcome outcome = load(asset, type, false).await();
        if (!outcome.warnings().isEmpty() && reported.add(spelling(asset))) {
            noteReported(outcome.missing());
            outcome.warnings().forEach(world::report);
        }
        return outcome.value().map(type::cast);
    }

    /** Starts to load in the background, so that a later {@link #get} need not wait. */
    public void preload(Asset asset, Class<?> type) {
        load(asset, type, true);
    }

    /**
     * Starts to load, and tells whether {@link #get} would return at once. This is for drawing: during a tick it is
     * always true, since the game must not depend on a thread's speed.
     */
    public boolean isReady(Asset asset, Class<?> type) {
        return load(asset, type, true).isDone() || world.isStepping();
    }

    /** Keeps an asset, and what it leads to, through sweeps until it is released as often. Snapshots have no counts. */
    public void retain(Asset asset) {
        retained.merge(spelling(asset), 1, Integer::sum);
    }

    /** Undoes one {@link #retain}, and says whether there was one to undo. */
    public boolean release(Asset asset) {
        Asset file = spelling(asset);
        boolean held = retained.containsKey(file);
        retained.computeIfPresent(file, (unused, count) -> count == 1 ? null : count - 1);
        return held;
    }

    /**
     * Unloads each asset that is not reached from a {@link #retain} or from a property of a part or singleton, directly
     * or through prefabs and other assets. It looks at every entity. Unloading or switching scenes does this too.
     *
     * @return the assets that were unloaded, in the order they were first asked for
     */
    public List<Asset> sweep() {
        followProject();
        Set<Asset> roots = Reachability.assetsOf(world);
        roots.addAll(retained.keySet());
        Map<Asset, List<Asset>> inPrefabs = new HashMap<>();
        Map<Asset, Prefab> prefabs = world.findSingleton(ScenesModule.class)
                .map(ScenesModule::prefabs)
                .orElseGet(HashMap::new);
        prefabs.forEach((file, prefab) -> inPrefabs
                .computeIfAbsent(spelling(file), unused -> new ArrayList<>())
                .addAll(prefab.assets()));

        Set<Asset> reached = Reachability.from(roots, asset -> {
            List<Asset> next = new ArrayList<>(inPrefabs.getOrDefault(asset, List.of()));
            next.add(spelling(asset));
            loads.getOrDefault(asset, Map.of())
                    .values()
                    .forEach(load -> next.addAll(load.await().dependencies()));
            return next;
        });
        prefabs.keySet().removeIf(file -> !reached.contains(spelling(file)));
        spellings.values().retainAll(reached);
        List<Asset> going = loads.keySet().stream()
                .filter(asset -> !reached.contains(asset))
                .toList();
        unload((asset, type) -> !reached.contains(asset));
        return going;
    }

    /**
     * Loads again, between ticks, whatever was loaded from these files, and closes the values that this replaces. A
     * value whose file is now missing or of no use stays. If any is replaced, every component counts as changed.
     *
     * @return why, for each asset that kept its value
     */
    public Map<Asset, Problem> reload(Set<Asset> changed) {
        followProject();
        Map<Asset, Problem> refused = new LinkedHashMap<>();
        Set<Asset> replaced = new LinkedHashSet<>();
        if (project != null) {
            ProjectFiles files = project.files();
            Set<Path> paths = files.pathsOf(changed);
            loads.forEach((asset, byType) -> byType.replaceAll((type, old) -> {
                boolean stale = files.isGenerated(asset) || !Collections.disjoint(paths, old.sought);
                return stale ? successor(asset, type, old, replaced, refused) : old;
            }));
        }
        if (!replaced.isEmpty()) {
            reported.removeAll(replaced);
            spellings.forEach((written, file) -> {
                if (replaced.contains(file)) {
                    replaced.add(written);
                }
            });
            world.query().includeDisabled().entities().forEach(world::markChanged);
            reloaded.emit(Collections.unmodifiableSet(replaced));
        }
        return refused;
    }

    private AssetLoad successor(
            Asset asset, Class<?> type, AssetLoad old, Set<Asset> replaced, Map<Asset, Problem> refused) {
        AssetLoad next = new AssetLoad(project, asset, kind(type).loader());
        Optional<Problem> failure = next.await().failure();
        Optional<?> value = old.await().value();
        if (failure.isPresent()
                && value.isPresent()
                && !requireNonNull(project).files().isGenerated(asset)) {
            old.sought.addAll(next.sought);
            refused.put(asset, failure.get());
            return old;
        }
        value.ifPresent(going -> dispose(asset, going));
        replaced.add(asset);
        return next;
    }

    /** Emits the assets that a {@link #reload} gave new values, in each spelling in use, for code that keeps what it made of them. */
    public Signal<Set<Asset>> reloaded() {
        return reloaded;
    }

    /** Keeps what is loaded, though the world is about to get another version of its project. */
    void carryOver(Project next) {
        followProject();
        project = next;
    }

    /** A world that has loaded nothing, as a server's may not, is spared the search. */
    void sweepIfAnyLoaded() {
        if (!loads.isEmpty()) {
            sweep();
        }
    }

    /** For assets whose problems the user has been told of, by the loading of a scene. */
    void noteReported(Collection<Asset> assets) {
        assets.forEach(asset -> reported.add(spelling(asset)));
    }

    private AssetLoad load(Asset asset, Class<?> type, boolean inBackground) {
        Kind kind = kind(type);
        Map<Class<?>, AssetLoad> byType = loads.computeIfAbsent(spelling(asset), unused -> new LinkedHashMap<>());
        AssetLoad load = byType.get(type);
        if (load == null) {
            load = new AssetLoad(project, asset, kind.loader());
            byType.put(type, load);
            if (inBackground) {
                threads.execute(load);
            }
        }
        return load;
    }

    private Kind kind(Class<?> javaClass) {
        return kinds.computeIfAbsent(javaClass, unused -> {
            Type<?> type = Type.find(javaClass)
                    .orElseThrow(() -> new IllegalArgumentException("There is no loader for " + javaClass.getName()
                            + ". Fix: call addLoader first, or mark the class @Reflect to read it from JSON"));
            return new Kind(file -> DataFiles.load(file, type), type::create);
        });
    }

    /** {@code ./Sky.png}, {@code sky.png} and a link to it are one file. */
    private Asset spelling(Asset asset) {
        followProject();
        return spellings.computeIfAbsent(
                asset, unused -> project == null ? asset : project.files().spellingIfPresent(asset));
    }

    private void followProject() {
        Project now = Project.of(world).orElse(null);
        if (now != project) {
            project = now;
            unloadAll();
            spellings.clear();
            reported.clear();
        }
    }

    void unloadAll() {
        unload((asset, type) -> true);
    }

    private void unload(BiPredicate<Asset, Class<?>> unwanted) {
        List<Map.Entry<Asset, AssetLoad>> going = new ArrayList<>();
        loads.forEach((asset, byType) -> byType.entrySet()
                .removeIf(load -> unwanted.test(asset, load.getKey()) && going.add(Map.entry(asset, load.getValue()))));
        loads.values().removeIf(Map::isEmpty);
        going.forEach(load -> load.getValue().abandon().ifPresent(value -> dispose(load.getKey(), value)));
    }

    private void dispose(Asset asset, Object value) {
        try {
            if (value instanceof AutoCloseable resource) {
                resource.close();
            }
        } catch (Exception e) {
            world.report(Problem.warning("unloading it threw " + e).at(Location.of(asset.path())));
        }
    }

    /** They start on demand and end when idle, so there is nothing to shut down. */
    private static ThreadPoolExecutor newThreads() {
        int count = Math.max(2, Runtime.getRuntime().availableProcessors() - 1);
        ThreadPoolExecutor pool =
                new ThreadPoolExecutor(count, count, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
                    Thread thread = new Thread(task, "keel assets");
                    thread.setDaemon(true);
                    return thread;
                });
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }
}
