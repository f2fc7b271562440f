package dev.keel.physics.internal;

import com.github.stephengold.joltjni.BroadPhaseLayerFilter;
import com.github.stephengold.joltjni.JoltPhysicsObject;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.SpecifiedBroadPhaseLayerFilter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns layer masks into Jolt's object layers, so that no test of a pair calls Java. Each combination of the two masks
 * gets four object layers when it is first seen: for static bodies, moving ones, characters, and characters that are
 * being carried. Triggers share one.
 */
final class JoltLayers implements AutoCloseable {
    private record Masks(int layers, int collidesWith) {}

    private static final int STATIC_TREE = 0;
    private static final int MOVING_TREE = 1;
    private static final int TRIGGER_TREE = 2;
    static final int TREES = 3;

    private static final int TRIGGER_LAYER = 0;

    /** No body has it. It sees every tree but that of static bodies. */
    private static final int SEARCH_LAYER = 1;

    private static final int FIRST_LAYER = 2;
    private static final int STATIC = 0;
    private static final int MOVING = 1;
    private static final int CHARACTER = 2;

    /** No body has it. It sees no characters. */
    private static final int CARRIED = 3;

    private static final int KINDS = 4;
    private static final int LAYERS = FIRST_LAYER + KINDS * Limits.MAX_LAYER_COMBINATIONS;

    private final MapObj2Bp trees = new MapObj2Bp(LAYERS, TREES);
    private final ObjVsBpFilter treePairs = new ObjVsBpFilter(LAYERS, TREES);
    private final ObjVsObjFilter pairs = new ObjVsObjFilter(LAYERS);

    final BroadPhaseLayerFilter anyTree = new BroadPhaseLayerFilter();
    final BroadPhaseLayerFilter notStatic;
    final BroadPhaseLayerFilter onlyTriggers = new SpecifiedBroadPhaseLayerFilter(TRIGGER_TREE);

    /** The first object layer of each combination. */
    private final Map<Masks, Integer> firstLayers = new HashMap<>();

    private final Map<Integer, ObjectLayerFilter> obstacleFilters = new HashMap<>();

    private final PhysicsSystem system;

    /** Gives a new simulation its tables and its limits. */
    JoltLayers(PhysicsSystem system, int maxBodies) {
        this.system = system;
        trees.add(TRIGGER_LAYER, TRIGGER_TREE);
        treePairs.disableObj(TRIGGER_LAYER);
        pairs.disableLayer(TRIGGER_LAYER);
        treePairs.disablePair(SEARCH_LAYER, STATIC_TREE);
        system.init(maxBodies, 0, Limits.MAX_NEAR_PAIRS, Limits.MAX_CONTACTS, trees, treePairs, pairs);
        notStatic = system.getDefaultBroadPhaseLayerFilter(SEARCH_LAYER);
    }

    static boolean meet(int layers, int collidesWith, int otherLayers, int otherCollidesWith) {
        return (layers & otherCollidesWith) != 0 && (otherLayers & collidesWith) != 0;
    }

    static int treeOf(Traits traits) {
        if (traits.trigger()) {
            return TRIGGER_TREE;
        }
        return traits.role() == Traits.Role.STATIC ? STATIC_TREE : MOVING_TREE;
    }

    int layerOf(String path, Traits traits) {
        if (traits.trigger()) {
            return TRIGGER_LAYER;
        }
        return firstLayer(path, new Masks(traits.layers(), traits.collidesWith()))
                + switch (traits.role()) {
                    case STATIC -> STATIC;
                    case KINEMATIC, DYNAMIC -> MOVING;
                    case CHARACTER -> CHARACTER;
                };
    }

    /** Lets through what stops a character: no triggers, and while it is carried no other characters. */
    ObjectLayerFilter obstacles(String path, int layers, int collidesWith, boolean carried) {
        int layer = firstLayer(path, new Masks(layers, collidesWith)) + (carried ? CARRIED : CHARACTER);
        return obstacleFilters.computeIfAbsent(layer, system::getDefaultLayerFilter);
    }

    private int firstLayer(String path, Masks masks) {
        Integer known = firstLayers.get(masks);
        if (known != null) {
            return known;
        } else if (firstLayers.size() == Limits.MAX_LAYER_COMBINATIONS) {
            throw new RefusedValue(
                    path + ".layers",
                    "a world can use at most " + Limits.MAX_LAYER_COMBINATIONS
                            + " combinations of layers and collidesWith, so this is not solid",
                    "give more bodies the same two values");
        }
        int first = FIRST_LAYER + KINDS * firstLayers.size();
        trees.add(first + STATIC, STATIC_TREE).add(first + MOVING, MOVING_TREE).add(first + CHARACTER, MOVING_TREE);
        for (int kind = 0; kind < KINDS; kind++) {
            treePairs.disablePair(first + kind, TRIGGER_TREE);
        }
        firstLayers.put(masks, first);
        firstLayers.forEach((other, otherFirst) -> {
            pairs.disablePair(first + CARRIED, otherFirst + CHARACTER);
            pairs.disablePair(first + CHARACTER, otherFirst + CARRIED);
            if (!meet(masks.layers, masks.collidesWith, other.layers, other.collidesWith)) {
                for (int pair = 0; pair < KINDS * KINDS; pair++) {
                    pairs.disablePair(first + pair / KINDS, otherFirst + pair % KINDS);
                }
            }
        });
        return first;
    }

    @Override
    public void close() {
        obstacleFilters.values().forEach(JoltPhysicsObject::close);
        List.of(anyTree, notStatic, onlyTriggers, pairs, treePairs, trees).forEach(JoltPhysicsObject::close);
    }
}
