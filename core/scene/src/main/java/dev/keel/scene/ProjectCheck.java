package dev.keel.scene;

import dev.keel.data.Problems;
import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Loads each scene and prefab of a project into a world of its own, which is never stepped, and gathers the problems. */
public final class ProjectCheck {
    private final Project project;
    private final Consumer<World> inspector;
    private final Map<List<?>, Problem> found = new LinkedHashMap<>();
    private final List<Asset> scenes;
    private final List<Asset> prefabs;

    /**
     * Checks the project now.
     *
     * @param inspector sees each world that loaded, and tells of its own findings with {@link World#report}
     */
    public ProjectCheck(Project project, Consumer<World> inspector) {
        this.project = project;
        this.inspector = inspector;
        Documents documents = project.documents();
        project.warnings().forEach(this::add);
        project.declaredTypes().problems().forEach(this::add);
        if (documents.hasFirstScene()) {
            attempt(documents::firstScene);
        }
        scenes = documents.scenes();
        prefabs = documents.prefabs();
        scenes.forEach(scene -> inNewWorld(world -> project.load(world, scene.path())));
        prefabs.forEach(prefab -> inNewWorld(world -> spawn(world, prefab)));
        project.files().list(".json").forEach(file -> project.dataFiles().check(file, this::add));
        attempt(() -> documents.remarks().forEach(this::add));
    }

    /** In the order found. One in a file that several others use is listed once. */
    public List<Problem> problems() {
        return List.copyOf(found.values());
    }

    /** Those that were checked. */
    public List<Asset> scenes() {
        return scenes;
    }

    /** Those that were checked. */
    public List<Asset> prefabs() {
        return prefabs;
    }

    private void spawn(World world, Asset file) {
        Blueprint prefab = Baker.prefab(project, file, List.of(), new Problems());
        // Whether a name outside it is there depends on the scene.
        prefab.outsideLinks.clear();
        project.join(world);
        new Creation(world, prefab, 0).prefab(null, new Object[0]);
        prefab.reportWarnings(world);
    }

    private void inNewWorld(Consumer<World> load) {
        try (World world = new World(project.types())) {
            world.onProblem(this::add);
            attempt(() -> {
                load.accept(world);
                inspector.accept(world);
            });
        }
    }

    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (ProblemException e) {
            e.problems().forEach(this::add);
        }
    }

    private void add(Problem problem) {
        Object place = problem.location() != null ? problem.location() : problem.path();
        found.putIfAbsent(Arrays.asList(place, problem.cause()), problem);
    }
}
