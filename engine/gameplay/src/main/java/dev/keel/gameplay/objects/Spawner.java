package dev.keel.gameplay.objects;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Range;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Signal;
import dev.keel.reflect.State;
import dev.keel.reflect.Unit;
import dev.keel.scene.Asset;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Makes objects from prefabs, in waves, where its own object is. */
@Reflect
public final class Spawner extends Behaviour {
    /** Whose scale and rotation a spawner's velocity is given in. */
    @Reflect(name = "SpawnerAim")
    public enum Aim {
        /** The velocity is taken as it is. */
        NONE,
        /** The spawner's, in the world. */
        SPAWNER,
        /** The prefab's own. */
        OBJECT,
        /** The two combined. */
        BOTH
    }

    /** One is picked for each object. */
    public List<Asset> prefabs = new ArrayList<>();

    /** Whether waves come by themselves. */
    public boolean running = true;

    /** The objects in a wave. */
    @Range(min = 0)
    public int waveSize = 1;

    /** The time between waves. */
    @Unit("s")
    @Range(min = 0)
    public float waveDelay = 1;

    /** If there are any, each wave's size is drawn from one of them. */
    public List<Spread> waveSizes = new ArrayList<>();

    /** If there are any, each wave's delay is drawn from one of them. */
    public List<Spread> waveDelays = new ArrayList<>();

    /** Whether the first wave comes in the first tick, and not after a delay. */
    public boolean immediate;

    /** How many objects it makes in all, or 0 for no limit. */
    @Range(min = 0)
    public int totalLimit;

    /** How many of its objects may be alive at once, or 0 for no limit. */
    @Range(min = 0)
    public int activeLimit;

    /** Whether it starts over on reaching its total. */
    public boolean repeat;

    /** Where it is on its object. A prefab's position is relative to this. */
    public Transform offset = new Transform();

    /** Whether new objects are turned as the spawner is in the world. */
    public boolean inheritRotation = true;

    /** Whether new objects are scaled as the spawner is in the world. */
    public boolean inheritScale = true;

    /** The share of its object's velocity in the world that new objects get on top of theirs. */
    public float inheritVelocity;

    /** Paths, such as {@code Sprite.color}, whose values are copied from its object to each new one that has them. */
    public List<String> inherit = new ArrayList<>();

    /** Replaces the velocity of each new object. */
    public @Nullable Vector3f velocity;

    /** If there are any, each new object's velocity is drawn from one of them. */
    public List<VectorSpread> velocities = new ArrayList<>();

    /** What scales and then turns a velocity that the spawner gives. */
    public Aim aim = Aim.SPAWNER;

    /** Whether new objects are children of its object, and so follow it. They then take their pose from it as children do. */
    public boolean attach;

    /** Whether new objects die with its object. */
    public boolean own;

    /** Whether every wave that falls within a tick is made, each placed along the spawner's way and aged to match. */
    public boolean interpolate;

    /** Tells of each object that it has made, once that is in place. */
    public final Signal<Entity> spawned = new Signal<>();

    /** It has reached its total. Carries that number. */
    public final Signal<Integer> totalReached = new Signal<>();

    /** How many it has made since it began, or last started over. */
    @State
    @ReadOnly
    int total;

    /** The time until the next wave; null until its first tick. */
    @State
    @ReadOnly
    @Nullable
    Double timer;

    /** What it has made, while anything depends on that. Some may be dead. */
    @State
    @ReadOnly
    List<Entity> made = new ArrayList<>();

    /** Its pose in the world in its last tick, while anything depends on that. */
    @State
    @ReadOnly
    @Nullable
    Transform lastPose;

    /** How fast that pose was moving. */
    @State
    @ReadOnly
    Vector3f lastVelocity = new Vector3f();

    private transient int lastActive;

    public Spawner() {}

    /** Makes instances of this prefab. */
    public Spawner(Asset prefab) {
        prefabs.add(prefab);
    }

    /** Makes objects now, running or not, as far as its limits allow, and says how many. */
    @Expose
    public int spawn(@Range(min = 0) int count) {
        return ObjectsModule.of(world()).spawnNow(this, count);
    }

    /** Starts over: its total is 0, and its first wave is to come. What it has made lives on. */
    @Expose
    public void reset() {
        total = 0;
        timer = null;
    }

    /** How many it has made since it began, or last started over. */
    @Expose
    public int total() {
        return total;
    }

    /** Whether it has reached its total. */
    @Expose
    public boolean isFinished() {
        return totalLimit > 0 && total >= totalLimit;
    }

    /** How many of the objects that it keeps track of are alive. */
    int active() {
        World world = world();
        made.removeIf(object -> !world.isAlive(object));
        lastActive = made.size();
        return lastActive;
    }

    /** The dead are dropped only now and then, so that a wave costs no more for the crowd before it. */
    void keepTrackOf(List<Entity> objects) {
        if (made.size() > 2 * lastActive) {
            active();
        }
        made.addAll(objects);
    }

    int countOwned() {
        active();
        return (int) made.stream()
                .filter(object -> entity().equals(world().owner(object)))
                .count();
    }

    /** Attached objects that outlive it stay where they are in the world. */
    void releaseAttached() {
        for (Entity object : made) {
            if (world().isAlive(object)
                    && entity().equals(world().parent(object))
                    && !entity().equals(world().owner(object))) {
                Transform pose = Transforms.inWorld(world(), object, new Transform());
                world().setParent(object, null);
                world().set(object, pose);
            }
        }
    }
}
