package dev.keel.gameplay.objects;

import dev.keel.ecs.Entity;
import dev.keel.ecs.PartAccessor;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import dev.keel.gameplay.internal.Mistakes;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Values;
import dev.keel.scene.Asset;
import dev.keel.scene.Faults;
import dev.keel.scene.Origins;
import dev.keel.scene.Prefab;
import dev.keel.scene.Project;
import dev.keel.scene.ScenePaths;
import dev.keel.scene.Scenes;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Makes the objects of one wave. */
final class Maker {
    private final World world;
    private final Mistakes mistakes;
    private final Budget budget;
    private final Consumer<List<Entity>> prepare;
    private final Query placeable;
    private final Query unplaced;
    private final Query unmoving;

    /** Prefabs that could not be read, so that their files are not opened for every wave. */
    private final Set<Asset> broken = new HashSet<>();

    /** @param prepare is given new objects while they are still as their prefab has them */
    Maker(World world, Mistakes mistakes, Budget budget, Consumer<List<Entity>> prepare) {
        this.world = world;
        this.mistakes = mistakes;
        this.budget = budget;
        this.prepare = prepare;
        placeable = world.query().includeDisabled().with(Transform.class);
        unplaced = world.query().includeDisabled().without(Transform.class);
        unmoving = placeable.without(Motion.class);
    }

    /** A wave's instances, and all the objects that they consist of. */
    record Wave(List<Entity> roots, List<Entity> objects) {}

    /** @param pose the spawner's, in the world */
    Wave make(Spawner spawner, int wanted, Transform pose) {
        Entity source = spawner.entity();
        Wave wave = new Wave(new ArrayList<>(), new ArrayList<>());
        int count = spawner.totalLimit > 0 ? Math.min(wanted, spawner.totalLimit - spawner.total) : wanted;
        int allowed = spawner.activeLimit > 0 ? Math.min(count, spawner.activeLimit - spawner.active()) : count;
        if (allowed <= 0 || spawner.prefabs.isEmpty()) {
            return wave;
        }
        // So that hooks see the objects where they belong.
        world.deferHooks(() -> {
            create(spawner, allowed, wave);
            if (wave.roots.isEmpty()) {
                return;
            }
            prepare.accept(wave.objects);
            place(spawner, wave.roots, new Launch(spawner, pose, spawner.lastVelocity));
            adopt(spawner, wave.roots);
        });
        // A listener may spawn in turn.
        return budget.inNextGeneration(() -> {
            announce(source, spawner, wave.roots);
            return wave;
        });
    }

    private void create(Spawner spawner, int count, Wave wave) {
        int atOnce = spawner.prefabs.size() == 1 ? count : 1;
        for (int done = 0; done < count; done += atOnce) {
            Asset file = Draws.pick(world.random(), spawner.prefabs);
            if (file == null || broken.contains(file)) {
                if (spawner.prefabs.stream().allMatch(other -> other == null || broken.contains(other))) {
                    return;
                }
                continue;
            }
            try {
                Prefab prefab = Scenes.of(world).prefab(file.path());
                int granted = budget.grant(spawner.entity(), prefab, atOnce);
                List<Entity> roots = List.copyOf(prefab.spawnMany(granted, spawner.entity()));
                wave.roots.addAll(roots);
                wave.objects.addAll(prefab.size() == 1 ? roots : Families.of(world, roots));
                if (granted < atOnce) {
                    return;
                }
            } catch (ProblemException e) {
                broken.add(file);
                reportBroken(world, spawner, file, e);
            }
        }
    }

    private static void reportBroken(World world, Spawner spawner, Asset file, ProblemException thrown) {
        String path = "Spawner.prefabs[" + spawner.prefabs.indexOf(file) + "]";
        for (Problem problem : thrown.problems()) {
            world.report(problem.location() != null ? problem : Origins.place(world, spawner.entity(), path, problem));
        }
    }

    private void place(Spawner spawner, List<Entity> roots, Launch launch) {
        Turn.TICK.of(roots).find(unplaced).forEach(root -> world.set(root, new Transform()));
        launch.makeMovable(unmoving, roots);
        placeable.forEachBatch(roots, launch::apply);
        for (int i = 0; i < spawner.inherit.size(); i++) {
            try {
                inherit(spawner.entity(), ScenePaths.part(world, spawner.inherit.get(i)), roots);
            } catch (ProblemException e) {
                mistakes.report(spawner.entity(), "Spawner.inherit[" + i + "]", notInherited(e));
            }
        }
    }

    /** Reports to the world each path of {@link Spawner#inherit} that leads nowhere. */
    static void check(World world, Entity object) {
        Spawner spawner = world.get(object, Spawner.class);
        for (Asset file : spawner.prefabs) {
            try {
                // A missing one has had its warning.
                if (file != null
                        && Project.of(world)
                                .filter(project -> project.files().has(file))
                                .isPresent()) {
                    Scenes.of(world).prefab(file.path());
                }
            } catch (ProblemException e) {
                reportBroken(world, spawner, file, e);
            }
        }
        List<String> paths = spawner.inherit;
        for (int i = 0; i < paths.size(); i++) {
            try {
                ScenePaths.part(world, paths.get(i));
            } catch (ProblemException e) {
                Faults.reportOnce(world, object, "Spawner.inherit[" + i + "]", notInherited(e));
            }
        }
    }

    private static Problem notInherited(ProblemException thrown) {
        Problem why = thrown.problems().get(0);
        return Problem.warning("this is not inherited: " + why.cause()).withFix(why.fix());
    }

    private void inherit(Entity source, PartAccessor path, List<Entity> roots) {
        Class<?> part = path.part().javaClass();
        if (world.has(source, part)) {
            Object value = path.get(world, source);
            for (Entity root : roots) {
                if (world.has(root, part)) {
                    path.set(world, root, value == null ? null : Values.copy(value));
                }
            }
        }
    }

    private void adopt(Spawner spawner, List<Entity> roots) {
        Entity source = spawner.entity();
        spawner.total = (int) Math.min((long) spawner.total + roots.size(), Integer.MAX_VALUE);
        for (int i = 0; (spawner.attach || spawner.own) && i < roots.size(); i++) {
            world.setOwner(roots.get(i), spawner.own ? source : null);
            if (spawner.attach) {
                world.setParent(roots.get(i), source);
            }
        }
        if (spawner.attach || spawner.own || spawner.activeLimit > 0 || world.has(source, DestroyWhenDone.class)) {
            spawner.keepTrackOf(roots);
        }
    }

    private void announce(Entity source, Spawner spawner, List<Entity> roots) {
        boolean isFinished = spawner.isFinished();
        int total = spawner.total;
        if (isFinished && spawner.repeat) {
            spawner.total = 0;
        }
        for (int i = 0; !spawner.spawned.listeners().isEmpty() && i < roots.size(); i++) {
            if (world.isAlive(roots.get(i))) {
                mistakes.emit(source, "Spawner.spawned", spawner.spawned, roots.get(i));
            }
        }
        if (isFinished) {
            mistakes.emit(source, "Spawner.totalReached", spawner.totalReached, total);
        }
    }
}
