package dev.keel.scene;

import dev.keel.data.Problems;
import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Scenes.SceneRequest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What {@link Scenes} needs that is no part of a saved game: threads at work, and what has been read from files. */
final class ScenesModule implements EngineModule {
    /** Variants too, and those that a sweep has dropped and that code still holds. */
    final Set<Prefab> inUse = Collections.newSetFromMap(new WeakHashMap<>());

    /** Of a tracked project: what the objects in the world were made from, or last revised to. */
    final Map<Instance.Source, Blueprint> versions = new HashMap<>();

    private final World world;

    /** One for each of the requests, in their order. */
    private final List<CompletableFuture<Blueprint>> readings = new ArrayList<>();

    private final Map<Asset, Prefab> prefabs = new HashMap<>();
    private final Map<String, Asset> prefabFiles = new HashMap<>();
    private final Map<Asset, Sources> sources = new HashMap<>();
    private @Nullable Project cachedProject;
    private boolean hasSystem;

    private ScenesModule(World world) {
        this.world = world;
    }

    static ScenesModule of(World world) {
        return world.findSingleton(ScenesModule.class).orElseGet(() -> {
            ScenesModule module = new ScenesModule(world);
            world.install(module);
            return module;
        });
    }

    @Override
    public void start(World unused) {
        world.setSingleton(this);
    }

    @Override
    public void restored(World unused) {
        readings.clear();
        Scenes scenes = Scenes.of(world);
        scenes.attach(this);
        scenes.requests.forEach(this::startReading);
    }

    @Override
    public void stop(World unused) {
        Assets.of(world).unloadAll();
    }

    /** Those that have been read. A sweep removes from it. */
    Map<Asset, Prefab> prefabs() {
        return prefabs;
    }

    World world() {
        return world;
    }

    Project project() {
        Project project = Project.of(world)
                .orElseThrow(() -> new IllegalStateException(
                        "The world has no project. Fix: load its first scene with Project.load"));
        if (!project.equals(cachedProject)) {
            cachedProject = project;
            versions.clear();
            prefabs.clear();
            prefabFiles.clear();
            sources.clear();
        }
        return project;
    }

    /** Keeps the prefabs, though the world is about to get another version of its project. */
    void carryOver(Project next) {
        cachedProject = next;
        prefabFiles.clear();
        sources.clear();
    }

    Asset prefabFile(String name) {
        return prefabFiles.computeIfAbsent(name, project()::prefabFile);
    }

    Prefab prefab(Asset file) {
        Project project = project();
        return prefabs.computeIfAbsent(file, unused -> new Prefab(world, project, file, List.of()));
    }

    Sources sources(Asset file, boolean prefab) {
        Project project = project();
        return sources.computeIfAbsent(file, unused -> Sources.read(project, file, prefab));
    }

    void forgetSources(Asset file) {
        sources.remove(file);
    }

    void request(SceneRequest request) {
        startReading(request);
        Scenes.of(world).requests.add(request);
    }

    private void startReading(SceneRequest request) {
        Project project = project();
        readings.add(CompletableFuture.supplyAsync(() -> Baker.scene(project, request.file(), new Problems()), task -> {
            Thread thread = new Thread(task, "keel: " + request.file());
            thread.setDaemon(true);
            thread.start();
        }));
        if (!hasSystem) {
            // Only now, so that it comes after the systems that the game started with.
            hasSystem = true;
            world.addSystem("scenes", Phase.LATE, (ticked, dt) -> deliver(false));
        }
    }

    boolean cancel(Predicate<SceneRequest> unwanted) {
        List<SceneRequest> requests = Scenes.of(world).requests;
        int before = requests.size();
        for (int i = before - 1; i >= 0; i--) {
            if (unwanted.test(requests.get(i))) {
                requests.remove(i);
                readings.remove(i).cancel(false);
            }
        }
        return requests.size() < before;
    }

    /** In the order asked for, whichever was read first. */
    void deliver(boolean wait) {
        while (!readings.isEmpty() && (wait || readings.get(0).isDone())) {
            Scenes scenes = Scenes.of(world);
            SceneRequest request = scenes.requests.remove(0);
            try {
                scenes.add(resultOf(readings.remove(0)), request.replaces());
            } catch (ProblemException e) {
                e.problems().forEach(world::report);
            }
        }
    }

    private static Blueprint resultOf(CompletableFuture<Blueprint> reading) {
        try {
            return reading.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof ProblemException problems ? problems : e;
        }
    }
}
