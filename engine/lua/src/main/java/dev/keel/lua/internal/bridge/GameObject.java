package dev.keel.lua.internal.bridge;

import dev.keel.ecs.Clock;
import dev.keel.ecs.Entity;
import dev.keel.ecs.OnClock;
import dev.keel.ecs.World;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Members;
import dev.keel.reflect.ObjectName;
import dev.keel.reflect.PropertyPath;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Type;
import dev.keel.scene.ScenePaths;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** An object, as a script sees it. Its components and behaviours are members too, by the names of their types. */
@Reflect(fields = Members.NONE)
abstract class GameObject {
    private final Handles handles;
    private final World world;
    private final long handle;

    private GameObject(Handles handles, long handle) {
        this.handles = handles;
        world = handles.world;
        this.handle = handle;
    }

    static GameObject of(Handles handles, long handle) {
        return new GameObject(handles, handle) {};
    }

    private Entity entity() {
        return handles.living(handle);
    }

    /** False once it has been destroyed. Nothing else of it can be used then. */
    @Expose
    @ReadOnly
    boolean isAlive() {
        return handles.isAlive(handle);
    }

    /** Its name, which need not be unique. */
    @Expose
    @Nullable
    String getName() {
        return world.name(entity());
    }

    void setName(@Nullable String name) {
        world.setName(entity(), name);
    }

    /** The path by which world:find finds it. */
    @Expose
    @ReadOnly
    String getPath() {
        return world.pathOf(entity());
    }

    /** Whether it is drawn, updated and found by queries. Setting this sets its descendants too. */
    @Expose
    boolean isEnabled() {
        return world.isEnabled(entity());
    }

    void setEnabled(boolean enabled) {
        world.setTreeEnabled(entity(), enabled);
    }

    /** The object that it moves with. Setting this leaves its Transform as it is. */
    @Expose
    @Nullable
    Entity getParent() {
        return world.parent(entity());
    }

    void setParent(@Nullable Entity parent) {
        world.setParent(entity(), parent == null ? null : handles.living(handles.of(parent)));
    }

    /** The object that it is destroyed with: its parent, unless this is set. */
    @Expose
    @Nullable
    Entity getOwner() {
        return world.owner(entity());
    }

    void setOwner(@Nullable Entity owner) {
        world.setOwner(entity(), owner == null ? null : handles.living(handles.of(owner)));
    }

    /** Its children, in the order they were attached. */
    @Expose
    @ReadOnly
    List<Entity> getChildren() {
        return world.children(entity());
    }

    /** The names of its components and behaviours. */
    @Expose
    @ReadOnly
    List<String> getParts() {
        return ObjectFunctions.typesOf(world, entity()).map(Type::name).toList();
    }

    /** Where it is in the world, whatever its parents are. */
    @Expose
    Vector3f getWorldPosition() {
        return pose().position;
    }

    void setWorldPosition(Vector3f position) {
        Transform pose = pose();
        pose.position.set(position);
        Transform local = local();
        local.position.set(Transforms.toLocal(world, entity(), pose, pose).position);
        world.set(entity(), local);
    }

    /** How it is turned in the world, whatever its parents are. */
    @Expose
    Quaternionf getWorldRotation() {
        return pose().rotation;
    }

    void setWorldRotation(Quaternionf rotation) {
        Transform pose = pose();
        pose.rotation.set(rotation);
        Transform local = local();
        local.rotation.set(Transforms.toLocal(world, entity(), pose, pose).rotation);
        world.set(entity(), local);
    }

    private Transform pose() {
        return Transforms.inWorld(world, entity(), new Transform());
    }

    private Transform local() {
        return world.has(entity(), Transform.class) ? world.read(entity(), Transform.class) : new Transform();
    }

    /** The clock that its updates and its scripts' timers follow. */
    @Expose
    Clock getClock() {
        return world.clockOf(entity());
    }

    void setClock(Clock clock) {
        world.set(entity(), new OnClock(clock.name()));
    }

    /** Destroys it now, with all that it owns. Does nothing if it is already gone. */
    @Expose
    void destroy() {
        if (isAlive()) {
            world.destroy(entity());
        }
    }

    /** Whether it has the component or behaviour of this name. */
    @Expose
    boolean has(String part) {
        return world.has(entity(), ScenePaths.partType(world.types(), part).javaClass());
    }

    /** Takes away a component or behaviour, and says whether it was there. */
    @Expose
    boolean remove(String part) {
        return world.remove(entity(), ScenePaths.partType(world.types(), part).javaClass());
    }

    /** The descendant at a path of names, such as Arm/Hand, or nil. */
    @Expose
    @Nullable
    Entity find(String path) {
        Entity found = entity();
        for (ObjectName step : PropertyPath.parseObjects(path)) {
            found = world.children(found).stream()
                    .filter(child -> step.name().equals(world.name(child)))
                    .skip(step.index())
                    .findFirst()
                    .orElse(null);
            if (found == null) {
                return null;
            }
        }
        return found;
    }
}
