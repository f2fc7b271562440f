package dev.keel.scene;

import dev.keel.data.Node;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import java.util.List;

/** A scene that has been loaded into a world. */
public final class Scene {
    private final World world;
    private final String projectName;
    private final Asset file;
    private final List<SceneObject> objects;

    Scene(World world, String projectName, Asset file, List<SceneObject> objects) {
        this.world = world;
        this.projectName = projectName;
        this.file = file;
        this.objects = objects;
    }

    public Asset file() {
        return file;
    }

    /** Its objects that are still alive, in file order, parents before children. */
    public List<Entity> objects() {
        return objects.stream().map(SceneObject::entity).filter(world::isAlive).toList();
    }

    /** Its objects as they are now, with every property: what {@code keel dump} prints. */
    public Node dump() {
        return new SceneDump(world).of(projectName, file, objects);
    }
}
