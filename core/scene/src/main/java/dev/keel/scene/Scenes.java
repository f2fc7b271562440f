package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.Problems;
import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.Lineage;
import dev.keel.ecs.World;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Patch;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The scenes in a world, and the prefabs that it can spawn. Files are named by their paths in the world's project;
 * {@code scenes/NAME.scene.json} and {@code prefabs/NAME.prefab.json} also by NAME alone.
 *
 * <p>A load that has an error throws a {@link ProblemException} with every problem, and leaves the world as it was.
 * Warnings go to {@link World#report}.
 */
@Reflect
public final class Scenes {
    /** A load in the background that has not arrived. */
    @Reflect
    record SceneRequest(Asset file, boolean replaces) {}

    /** In the order they were loaded. */
    @State
    @ReadOnly
    private List<Scene> loaded = new ArrayList<>();

    @State
    @ReadOnly
    List<SceneRequest> requests = new ArrayList<>();

    @State
    @ReadOnly
    private int lastNumber;

    private transient @Nullable ScenesModule module;

    Scenes() {}

    /** The scenes of a world that a {@link Project} has been loaded into. */
    public static Scenes of(World world) {
        Scenes scenes = world.findSingleton(Scenes.class).orElseGet(() -> {
            Scenes none = new Scenes();
            world.setSingleton(none);
            return none;
        });
        if (scenes.module == null) {
            scenes.attach(ScenesModule.of(world));
        }
        return scenes;
    }

    void attach(ScenesModule module) {
        this.module = module;
        loaded.forEach(scene -> scene.world = module.world());
    }

    /** In the order they were loaded. */
    public List<Scene> loaded() {
        return List.copyOf(loaded);
    }

    /** Whether a scene of this file is in the world. */
    @Expose
    public boolean isLoaded(String file) {
        return loaded.stream().anyMatch(scene -> isSameFile(scene.file(), file));
    }

    /** Adds a scene to those that are there, now. */
    @Expose
    public Scene load(String file) {
        return add(Baker.scene(module().project(), sceneFile(file), new Problems()), false);
    }

    /** Unloads every scene and loads this one, now. */
    @Expose
    public Scene switchTo(String file) {
        return add(Baker.scene(module().project(), sceneFile(file), new Problems()), true);
    }

    /** Reads a scene on another thread, and adds it at the end of a tick. Its errors too go to the world's problem handler. */
    @Expose
    public void loadInBackground(String file) {
        module().request(new SceneRequest(sceneFile(file), false));
    }

    /** As {@link #loadInBackground}, but the scenes that are there when it arrives are unloaded. */
    @Expose
    public void switchInBackground(String file) {
        module().request(new SceneRequest(sceneFile(file), true));
    }

    /** Whether a load in the background has yet to arrive or fail. */
    @Expose
    public boolean isLoading() {
        return !requests.isEmpty();
    }

    /** Waits for the loads in the background and puts them in the world now, so that every run has them in the same tick. */
    @Expose
    public void finishLoading() {
        module().deliver(true);
    }

    /** Destroys what belongs to each scene of this file, gives up loading it, and says whether there was any. */
    @Expose
    public boolean unload(String file) {
        List<Scene> going =
                loaded.stream().filter(scene -> isSameFile(scene.file(), file)).toList();
        boolean cancelled = module().cancel(request -> isSameFile(request.file(), file));
        unload(going);
        Assets.of(module().world()).sweepIfAnyLoaded();
        return cancelled || !going.isEmpty();
    }

    /** Takes an object and its descendants out of their scene, so that they stay when it goes, unless their owner dies. */
    @Expose
    public void keep(Entity object) {
        World world = module().world();
        for (Entity next : Lineage.tree(world, object)) {
            if (world.has(next, Provenance.class)) {
                world.modify(next, Provenance.class, origin -> origin.scene = 0);
            }
        }
    }

    /**
     * A prefab, which is read only the first time.
     *
     * @throws ProblemException if it is missing or has an error
     */
    public Prefab prefab(String file) {
        return module().prefab(module().prefabFile(file));
    }

    /** Spawns a prefab as it is. */
    @Expose
    public Entity spawn(String prefab) {
        return prefab(prefab).spawn();
    }

    int sceneForChildOf(@Nullable Entity parent) {
        World world = module().world();
        if (parent != null) {
            return world.has(parent, Provenance.class) ? world.read(parent, Provenance.class).scene : 0;
        }
        return loaded.isEmpty() ? 0 : loaded.get(0).number();
    }

    Scene add(Blueprint blueprint, boolean replaces) {
        World world = module().world();
        Scene scene = new Scene(world, blueprint.file, lastNumber + 1);
        world.deferHooks(() -> create(scene, blueprint, replaces));
        return scene;
    }

    private void create(Scene scene, Blueprint blueprint, boolean replaces) {
        World world = module().world();
        Stage before = world.findSingleton(Stage.class).orElse(null);
        Creation creation = new Creation(world, blueprint, scene.number());
        Map<Class<?>, Object> present = new HashMap<>();
        world.singletons()
                .forEach(value -> Type.findOfValue(value).ifPresent(type -> present.put(type.javaClass(), value)));
        Map<Class<?>, Object> kept = new HashMap<>(present);
        kept.values()
                .removeIf(value -> replaces && isOfAScene(Type.ofValue(value).qualifiedName()));
        List<Object> singletons = creation.scene(replaces || loaded.isEmpty() ? null : before, kept, replaces, () -> {
            lastNumber++;
            unload(replaces ? loaded() : List.of());
        });
        Stage stage = (Stage) singletons.get(0);
        if (stage.player == null && before != null && before.player != null && world.isAlive(before.player)) {
            stage.player = before.player;
        }
        singletons.stream().skip(1).map(Type::ofValue).forEach(type -> {
            // One that code had set is not the scene's to take away.
            if (world.findSingleton(type.javaClass()).isEmpty() || isOfAScene(type.qualifiedName())) {
                scene.singletons.add(type.qualifiedName());
            }
        });
        world.setSingleton(stage);
        stage.clocks.forEach((name, settings) -> settings.applyTo(world.clock(name)));
        for (Object value : singletons.subList(1, singletons.size())) {
            // One that is there stays the same object, since systems hold it.
            Object old = present.get(Type.ofValue(value).javaClass());
            world.setSingleton(old == null ? value : Patch.between(old, value).applyTo(old));
        }
        blueprint.byId().forEach((id, item) -> scene.ids.put(id, creation.entityOf(item)));
        loaded.add(scene);
        module().forgetSources(scene.file());
        blueprint.reportWarnings(world);
        if (replaces) {
            Assets.of(world).sweepIfAnyLoaded();
        }
    }

    private void unload(List<Scene> going) {
        if (going.isEmpty()) {
            return;
        }
        World world = module().world();
        loaded.removeAll(going);
        Set<Integer> numbers = going.stream().map(Scene::number).collect(Collectors.toSet());
        List<Entity> members = new ArrayList<>();
        world.query().includeDisabled().forEach((Entity entity, @In Provenance origin) -> {
            if (numbers.contains(origin.scene)) {
                members.add(entity);
            }
        });
        for (Entity member : members) {
            if (world.isAlive(member)) {
                world.destroy(member);
            }
        }
        going.stream()
                .flatMap(scene -> scene.singletons.stream())
                .filter(name -> !isOfAScene(name))
                .flatMap(name -> world.types().find(name).stream())
                .forEach(type -> world.removeSingleton(type.javaClass()));
    }

    private boolean isOfAScene(String singleton) {
        return loaded.stream().anyMatch(scene -> scene.singletons.contains(singleton));
    }

    private Asset sceneFile(String name) {
        return module().project().sceneFile(name);
    }

    private boolean isSameFile(Asset asset, String path) {
        return module().project().files().isSame(asset, sceneFile(path));
    }

    private ScenesModule module() {
        return requireNonNull(module, "these scenes are of no world");
    }
}
