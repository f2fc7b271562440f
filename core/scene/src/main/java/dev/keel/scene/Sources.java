package dev.keel.scene;

import dev.keel.data.Problems;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.ProblemException;
import java.util.ArrayList;
import java.util.List;

/**
 * What a file and its prefabs say of each object, beyond the values. A load keeps none of this, since it is many times
 * the size of the entities; the file is planned again when a problem or a dump asks.
 */
record Sources(List<ObjectPlan> objects, List<PartPlan> singletons) {
    /** Empty if the file can no longer be read. */
    static Sources read(Project project, Asset file, boolean prefab) {
        List<ObjectPlan> objects = new ArrayList<>();
        try {
            if (prefab) {
                new ObjectPlanner(project, new Problems())
                        .instance(file, List.of())
                        .forEachObject(objects::add);
                return new Sources(objects, List.of());
            }
            return new Sources(
                    objects,
                    new ScenePlanner(project, new Problems()).plan(file, plan -> plan.forEachObject(objects::add)));
        } catch (ProblemException changedSince) {
            return new Sources(List.of(), List.of());
        }
    }

    static List<PartPlan> partsOf(World world, Entity entity) {
        if (!world.isAlive(entity)
                || !world.has(entity, Provenance.class)
                || Project.of(world).isEmpty()) {
            return List.of();
        }
        Provenance origin = world.read(entity, Provenance.class);
        List<ObjectPlan> objects = origin.file == null
                ? List.of()
                : ScenesModule.of(world).sources(origin.file, origin.spawned).objects();
        return origin.position >= 0 && origin.position < objects.size()
                ? objects.get(origin.position).parts
                : List.of();
    }

    /** The last scene's come first. */
    static List<PartPlan> singletonsOf(World world) {
        List<PartPlan> singletons = new ArrayList<>();
        if (Project.of(world).isPresent()) {
            for (Scene scene : Scenes.of(world).loaded()) {
                singletons.addAll(
                        0, ScenesModule.of(world).sources(scene.file(), false).singletons());
            }
        }
        return singletons;
    }
}
