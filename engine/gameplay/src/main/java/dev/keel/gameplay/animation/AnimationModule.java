package dev.keel.gameplay.animation;

import dev.keel.data.Problems;
import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.ProjectFiles;
import java.util.ArrayList;
import java.util.List;

/** Loads and checks animators before their first tick. They play without this, and then load in that tick. */
public final class AnimationModule implements EngineModule {
    public AnimationModule() {}

    /** Puts each animator in its first state, and each object on its bone, and from now on each that is added. */
    @Override
    public void start(World world) {
        for (Entity entity : having(world, Animator.class)) {
            load(world, entity);
        }
        for (Entity entity : having(world, OnBone.class)) {
            OnBone attached = world.get(entity, OnBone.class);
            attached.update(0);
        }
        world.onAdd(Animator.class, entity -> load(world, entity));
    }

    /** Reports to the world what is wrong with its animators and their files. */
    public static void check(World world) {
        having(world, Animator.class).forEach(entity -> load(world, entity));
        for (Entity entity : having(world, OnBone.class)) {
            OnBone attached = world.get(entity, OnBone.class);
            // The root of a prefab gets its parent when it is spawned.
            if (world.parent(entity) != null) {
                attached.findPlace();
            }
        }
    }

    /** The unknown states in a project's state machines, used or not. */
    @Internal
    public static List<Problem> checkMachines(ProjectFiles files) {
        List<Problem> found = new ArrayList<>();
        for (Asset file : files.list(".stateMachine.json")) {
            try {
                MachineFile.of(files.readJson(file), new Problems()).checkStates(found::add);
            } catch (ProblemException unreadable) {
                // The check of every data file reports that.
            }
        }
        return found;
    }

    private static List<Entity> having(World world, Class<?> part) {
        return world.query().includeDisabled().with(part).entities();
    }

    private static void load(World world, Entity entity) {
        Animator animator = world.get(entity, Animator.class);
        animator.sequencer();
    }
}
