package dev.keel.scene;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.snapshot.internal.Handover;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the edits to a project's files mean for a game that is running. Making one reads and checks all that the game
 * uses, and changes nothing. {@code HotReload}, in {@code keel-reload}, makes and applies them as files are saved.
 */
@Internal
public final class Revision {
    private final World world;
    private final Project next;
    private final boolean compares;
    private final Map<Instance.Source, List<Instance>> instances;
    private final Map<Instance.Source, FileRevision> files = new LinkedHashMap<>();
    private final List<Runnable> prefabs = new ArrayList<>();

    /**
     * How a game began, so that its modules can start again as they did then.
     *
     * @param scenes those that were loaded when they started
     * @param spawned what they spawned
     */
    public record Beginning(List<Asset> scenes, List<Entity> spawned) {
        /** Of a world whose modules have just started. */
        public static Beginning of(World world) {
            List<Scene> scenes = Scenes.of(world).loaded();
            Set<Entity> loaded =
                    scenes.stream().flatMap(scene -> scene.objects().stream()).collect(toSet());
            return new Beginning(
                    scenes.stream().map(Scene::file).toList(),
                    world.query().includeDisabled().entities().stream()
                            .filter(entity -> world.frame() == 0 && !loaded.contains(entity))
                            .sorted(Comparator.comparingInt(Entity::index))
                            .toList());
        }
    }

    private Revision(World world, Project next, boolean compares) {
        this.world = world;
        this.next = next;
        this.compares = compares;
        Project current = tracked(world);
        instances = compares ? Instance.allIn(world) : new HashMap<>();
        // What was spawned from a prefab that is gone lives on as it is.
        instances.keySet().removeIf(source -> source.isPrefab() && !next.files().has(source.file()));
        Set<Problem> errors = new LinkedHashSet<>();
        for (Instance.Source source : instances.keySet()) {
            collecting(errors, () -> {
                Blueprint after = Baker.version(next, source.file(), source.isPrefab());
                files.put(source, new FileRevision(versionOf(world, source).orElse(after), after));
            });
        }
        if (compares && next.types() == current.types()) {
            List.copyOf(ScenesModule.of(world).inUse).stream()
                    .filter(prefab -> next.files().has(prefab.file()))
                    .forEach(prefab -> collecting(errors, () -> prefabs.add(prefab.prepare(next))));
        }
        if (compares) {
            unusedPrefabs(current).forEach(file -> collecting(errors, () -> Baker.version(next, file, true)));
        }
        if (!errors.isEmpty()) {
            throw new ProblemException(List.copyOf(errors));
        }
    }

    /** The edited ones. The game may spawn one at any moment, and must not find it broken. */
    private Stream<Asset> unusedPrefabs(Project current) {
        ProjectFiles was = current.files();
        return was.sought().stream()
                .map(was::assetAt)
                .filter(file -> file.endsWith(".prefab.json"))
                .filter(file -> !instances.containsKey(new Instance.Source(file, true)))
                .filter(file -> was.isOutdated(file)
                        && next.files().has(file)
                        && !next.files().isOutdated(file));
    }

    private static void collecting(Set<Problem> errors, Runnable reading) {
        try {
            reading.run();
        } catch (ProblemException e) {
            e.problems().stream().filter(Problem::isError).forEach(errors::add);
        }
    }

    /** Empty for a file that a resumed game came from, and that was wrong from the start. */
    private static Optional<Blueprint> versionOf(World world, Instance.Source source) {
        ScenesModule scenes = ScenesModule.of(world);
        Project project = scenes.project();
        try {
            return Optional.of(scenes.versions.computeIfAbsent(
                    source, unused -> Baker.version(project, source.file(), source.isPrefab())));
        } catch (ProblemException neverRight) {
            return Optional.empty();
        }
    }

    /** Has a world's project be tracked from now on, and reads its prefabs and the files that its objects came from. */
    public static Project track(World world) {
        Project project = tracked(world);
        Instance.allIn(world).keySet().forEach(source -> versionOf(world, source));
        if (!project.files().isOneFile()) {
            project.documents()
                    .prefabs()
                    .forEach(file ->
                            collecting(new HashSet<>(), () -> project.files().readText(file)));
        }
        return project;
    }

    private static Project tracked(World world) {
        Project project = ScenesModule.of(world).project().tracked();
        adopt(world, project);
        return project;
    }

    private static void adopt(World world, Project project) {
        Assets.of(world).carryOver(project);
        ScenesModule.of(world).carryOver(project);
        world.setSingleton(project);
    }

    /** The files of a world's project, with these as the disk has them now. */
    public static ProjectFiles filesWith(World world, Set<Asset> changed) {
        return tracked(world).files().tracking(changed);
    }

    /**
     * The next version of a world's project, in which these files are read again.
     *
     * @param retyped whether to find its types anew, as {@link Project#open} does
     * @throws ProblemException if its settings cannot be read
     */
    public static Project nextVersion(World world, Set<Asset> changed, boolean retyped) {
        Project current = tracked(world);
        ProjectFiles view = filesWith(world, changed);
        // Such a format reads the disk as it opens, where an edit with an error may be waiting.
        if (view.isOneFile() && changed.stream().allMatch(file -> file.endsWith(".lua"))) {
            return current.withOtherFiles(view);
        }
        return retyped ? current.retyped(view) : current.over(view);
    }

    /**
     * Compares the scenes and prefabs that a world has used with their next versions.
     *
     * @throws ProblemException with every error in them
     */
    public static Revision of(World world, Project next) {
        return new Revision(world, next, true);
    }

    /** For a version with the same types, in which no scene or prefab has changed. */
    public static Revision ofOtherFiles(World world, Project next) {
        return new Revision(world, next, false);
    }

    /** Changes the world, between ticks. The next version must have the same types. */
    public void apply() {
        if (next.types() != tracked(world).types()) {
            throw new IllegalStateException("The types have changed. Fix: use moveTo");
        }
        adopt(world, next);
        prefabs.forEach(Runnable::run);
        patch(new Move(world, world));
    }

    /**
     * Has the game go on in a new world, of the next version's types. The old one is left running.
     *
     * @param start installs the modules, once the scenes of the beginning are loaded
     */
    public void moveTo(World empty, Beginning beginning, Runnable start) {
        List<@Nullable Entity> handles = new ArrayList<>();
        beginning.scenes().forEach(scene -> handles.addAll(Arrays.asList(entitiesOf(scene))));
        handles.addAll(beginning.spawned());
        Handover.carry(world, empty, handles, () -> {
            next.join(empty);
            beginning.scenes().forEach(scene -> next.load(empty, scene.path()));
            start.run();
        });
        Move move = new Move(world, empty);
        patch(move);
        empty.deferHooks(move::reviseDefaults);
    }

    private Entity[] entitiesOf(Asset scene) {
        Instance.Source source = new Instance.Source(scene, false);
        FileRevision revision = files.get(source);
        return revision != null
                ? revision.entitiesOf(requireNonNull(instances.get(source)).get(0), world)
                : new Entity[Baker.version(next, scene, false).items.size()];
    }

    private void patch(Move move) {
        move.to()
                .deferHooks(() -> files.forEach((source, revision) -> {
                    if (!revision.isEmpty()) {
                        requireNonNull(instances.get(source)).forEach(instance -> revision.apply(instance, move));
                    }
                }));
        files.values().forEach(revision -> revision.reportNewWarnings(move.to()));
        if (compares) {
            Map<Instance.Source, Blueprint> versions = ScenesModule.of(move.to()).versions;
            versions.clear();
            files.forEach((source, revision) -> versions.put(source, revision.after));
        }
    }
}
