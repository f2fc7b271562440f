package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.Node;
import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.World;
import dev.keel.reflect.PathException;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One load of a scene file into a world. {@link Scenes} makes and keeps them. */
@Reflect(name = "LoadedScene") // As Scene it would claim every "*.scene.json" as a data file.
public final class Scene {
    @State
    @ReadOnly
    private Asset file = new Asset("");

    @State
    @ReadOnly
    private int number;

    /** Its objects by every address of ids alone, such as {@code @house/@door}. */
    @State
    @ReadOnly
    Map<String, Entity> ids = new LinkedHashMap<>();

    /** The qualified names of the singletons that go when it does. */
    @State
    @ReadOnly
    List<String> singletons = new ArrayList<>();

    transient @Nullable World world;

    Scene() {}

    Scene(World world, Asset file, int number) {
        this.world = world;
        this.file = file;
        this.number = number;
    }

    /** The file that it was loaded from. */
    public Asset file() {
        return file;
    }

    /** Counts a world's loads, from 1. */
    public int number() {
        return number;
    }

    /** The objects of its file that are still alive and in the scene, in file order, parents before children. */
    public List<Entity> objects() {
        Map<Integer, Entity> byPosition = new TreeMap<>();
        world().query().includeDisabled().forEach((Entity entity, @In Provenance origin) -> {
            if (origin.scene == number && !origin.spawned) {
                byPosition.put(origin.position, entity);
            }
        });
        return List.copyOf(byPosition.values());
    }

    /**
     * The living object at an address that starts with an id of this scene, such as {@code @house/@door}.
     *
     * @throws PathException if the text is not an address
     */
    public Optional<Entity> find(String address) {
        return find(Address.parse(address));
    }

    Optional<Entity> find(Address address) {
        return Optional.ofNullable(ids.get(new Address(address.ids(), List.of()).toString()))
                .filter(world()::isAlive)
                .flatMap(start -> address.names().isEmpty()
                        ? Optional.of(start)
                        : world().find(world().pathOf(start) + "/" + new Address(List.of(), address.names())));
    }

    /** Its objects as they are now, with every property: what {@code keel dump} prints. */
    public Node dump() {
        return new SceneDump(world()).of(this);
    }

    private World world() {
        return requireNonNull(world, "this scene is of no world");
    }

    @Override
    public String toString() {
        return file.path();
    }
}
