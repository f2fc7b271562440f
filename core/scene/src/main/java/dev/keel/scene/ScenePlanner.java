package dev.keel.scene;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.ecs.Behaviour;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Plans one scene file, and hands over each object as it is read, so that a large scene is never whole in memory as JSON. */
final class ScenePlanner {
    static final String OBJECTS = "objects";

    private static final List<String> STAGE_KEYS = List.of("up", "gravity", "player", "clocks");
    private static final List<String> KEYS =
            List.of(KeelFormat.VERSION_KEY, "up", "gravity", "player", "clocks", "singletons", OBJECTS);
    private static final Set<Class<?>> NOT_SINGLETONS =
            Set.of(Stage.class, Scenes.class, Scene.class, Provenance.class);

    private final Project project;
    private final Problems problems;
    private final ObjectPlanner objectPlanner;
    private final Draft root = Draft.root(() -> "");
    private Extent extent = Extent.NONE;
    private int planned;

    ScenePlanner(Project project, Problems problems) {
        this(project, problems, new ObjectPlanner(project, problems));
    }

    ScenePlanner(Project project, Problems problems, ObjectPlanner objectPlanner) {
        this.project = project;
        this.problems = problems;
        this.objectPlanner = objectPlanner;
    }

    IdScope ids() {
        return root.fileIds;
    }

    /**
     * Returns the singletons, of which the first is the {@link Stage}.
     *
     * @throws ProblemException if the file cannot be read to its end
     */
    List<PartPlan> plan(Asset file, Consumer<ObjectPlan> objects) {
        Consumer<Node> planObject =
                object -> objectPlanner.topObject(root, planned, object).ifPresent(plan -> {
                    planned++;
                    extent = extent.withChild(plan.extent).checked(object.location());
                    objects.accept(plan);
                });
        Node.Mapping document = problems.mapping(project.documents().scene(file, problems, planObject), "")
                .orElseGet(Node.Mapping::of);
        requireScene(document);
        problems.warnOfUnknownKeys(document, KEYS, "");
        document.get(OBJECTS).ifPresent(rest -> problems.elements(rest, "").forEach(planObject));
        return singletons(document);
    }

    private static void requireScene(Node.Mapping document) {
        if (document.get(OBJECTS).isEmpty()
                && Stream.of("components", "children", "prefab", "scene").anyMatch(document.byKey()::containsKey)) {
            throw new ProblemException(Problem.error("this is not a scene: it has no \"objects\"")
                    .at(document.location())
                    .withFix("name a scene file, not a prefab or keel.json"));
        }
    }

    private List<PartPlan> singletons(Node.Mapping document) {
        List<Node.Entry> stageEntries = document.entries().stream()
                .filter(entry -> STAGE_KEYS.contains(entry.key()))
                .toList();
        Node.Entry stage = new Node.Entry("", Node.Mapping.of(stageEntries, document.location()));
        List<PartPlan> singletons =
                new ArrayList<>(List.of(new PartPlan("", Type.of(Stage.class), List.of(layer(stage)))));
        document.get("singletons")
                .flatMap(node -> problems.mapping(node, "singletons"))
                .ifPresent(own -> singletons.addAll(
                        new PartPlanner(project.types(), problems, "singleton", ScenePlanner::isSingleton)
                                .overlay(List.of(), own, this::layer, () -> "")));
        return singletons;
    }

    private PartPlan.Layer layer(Node.Entry entry) {
        return new PartPlan.Layer(entry, ids(), 0, 0);
    }

    /** Whether a file can list it under "singletons". The stage has keys of its own, at the top of the file. */
    static boolean isSingleton(Type<?> type) {
        return !type.isAbstract()
                && !NOT_SINGLETONS.contains(type.javaClass())
                && !Behaviour.class.isAssignableFrom(type.javaClass());
    }
}
