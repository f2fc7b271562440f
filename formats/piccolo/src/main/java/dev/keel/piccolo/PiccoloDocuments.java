package dev.keel.piccolo;

import dev.keel.data.Json;
import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.reflect.ObjectName;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import dev.keel.scene.Asset;
import dev.keel.scene.Documents;
import dev.keel.scene.ProjectFiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** Levels as scenes and object files as prefabs. */
final class PiccoloDocuments implements Documents {
    private static final List<String> LEVEL_KEYS = List.of("gravity", "character_name", "character_index", "objects");
    private static final List<String> INSTANCE_KEYS = List.of("name", "definition", "instanced_components");
    static final Node STOCK_GRAVITY = downwards(new Node.Numeral("9.8", null));

    private final ProjectFiles files;
    private final TypeRegistry types;
    private final Startup startup;

    PiccoloDocuments(ProjectFiles files, TypeRegistry types, Startup startup) {
        this.files = files;
        this.types = types;
        this.startup = startup;
    }

    @Override
    public String name() {
        return startup.name();
    }

    /** Piccolo's keys are Keel's defaults, and one more. */
    @Override
    public Node.Mapping settings() {
        Node actions = Node.Mapping.of(new Node.Entry("freeCamera", new Node.Text("key.f", null)));
        return Node.Mapping.of(new Node.Entry("input", Node.Mapping.of(new Node.Entry("actions", actions))));
    }

    @Override
    public Asset firstScene() {
        return files.require(startup.level()
                .orElseThrow(() -> new ProblemException(Problem.error("there is no level to play")
                        .at(startup.world())
                        .withFix("name one as \"default_level_url\" in a .world.json file"))));
    }

    @Override
    public Node scene(Asset file, Problems problems) {
        Node.Mapping level = problems.mapping(files.readJson(file), "").orElse(Node.Mapping.of());
        if (level.get("objects").isEmpty()
                && Stream.of("components", "default_level_url", "levels").anyMatch(level.byKey()::containsKey)) {
            throw new ProblemException(Problem.error("this is not a level: it has no \"objects\"")
                    .at(level.location())
                    .withFix("name a .level.json file"));
        }
        problems.warnOfUnknownKeys(level, LEVEL_KEYS, "");
        Translator translator = new Translator(files, types, problems);
        List<Node.Mapping> instances = level.get("objects").stream()
                .flatMap(list -> problems.elements(list, "objects").stream())
                .flatMap(instance -> problems.mapping(instance, "objects").stream())
                .toList();
        List<Optional<Node>> kept = instances.stream()
                .map(instance -> object(OlderDialects.instance(instance, problems), translator, problems))
                .toList();
        List<Node> objects = kept.stream().flatMap(Optional::stream).toList();

        List<Node.Entry> scene = new ArrayList<>();
        scene.add(new Node.Entry("up", new Node.Text("z", null)));
        scene.add(new Node.Entry(
                "gravity",
                level.get("gravity").map(node -> gravity(node, translator)).orElse(STOCK_GRAVITY)));
        player(level, kept, problems).ifPresent(player -> scene.add(new Node.Entry("player", player)));
        scene.add(new Node.Entry("singletons", singletons(level, translator, problems)));
        scene.add(new Node.Entry("objects", new Node.Sequence(objects, level.location())));
        return Node.Mapping.of(scene, level.location());
    }

    private static Node gravity(Node gravity, Translator translator) {
        return gravity instanceof Node.Numeral strength
                ? downwards(strength)
                : translator.value(gravity, ValueType.of(Vector3f.class), new Vector3f(0, 0, -9.8f));
    }

    private static Node downwards(Node.Numeral strength) {
        String spelling = strength.spelling();
        Node zero = new Node.Numeral("0", null);
        Node z = new Node.Numeral(
                spelling.startsWith("-") ? spelling.substring(1) : "-" + spelling, strength.location());
        return new Node.Sequence(List.of(zero, zero, z), strength.location());
    }

    /** A name is only a name to Piccolo, so it is quoted where Keel would take it for a path. */
    private static Optional<Node> player(Node.Mapping level, List<Optional<Node>> kept, Problems problems) {
        return level.get("character_name")
                .flatMap(node -> problems.text(node, "character_name"))
                .filter(name -> !name.value().isEmpty())
                .<Node>map(name -> new Node.Text(new ObjectName(name.value(), 0).toString(), name.location()))
                .or(() -> level.get("character_index").flatMap(index -> OlderDialects.player(index, kept, problems)));
    }

    private Node singletons(Node.Mapping level, Translator translator, Problems problems) {
        List<Node.Entry> singletons = new ArrayList<>();
        types.find("Lighting")
                .filter(lighting -> files.has(startup.rendering()))
                .ifPresent(lighting -> {
                    try {
                        singletons.add(new Node.Entry(
                                lighting.name(), translator.file(files.readJson(startup.rendering()), lighting)));
                    } catch (ProblemException e) {
                        e.problems().forEach(problems);
                    }
                });
        types.find("ParticleSettings")
                .filter(settings -> files.has(startup.particles()))
                .flatMap(settings -> GlobalParticles.read(files, startup.particles(), translator, problems)
                        .map(values -> new Node.Entry(settings.name(), values)))
                .ifPresent(singletons::add);
        if (OlderDialects.mayLackFloorBodies(level)) {
            types.find("GroundPlane")
                    .ifPresent(plane -> singletons.add(new Node.Entry(plane.name(), Node.Mapping.of())));
        }
        return Node.Mapping.of(singletons, null);
    }

    /** Empty for an object whose definition is missing, which Piccolo leaves out too. */
    private Optional<Node> object(Node.Mapping instance, Translator translator, Problems problems) {
        String name = instance.get("name").orElse(null) instanceof Node.Text text ? text.value() : "";
        problems.warnOfUnknownKeys(instance, INSTANCE_KEYS, name);
        List<Node.Entry> object = new ArrayList<>();
        object.add(new Node.Entry("name", instance.get("name").orElse(new Node.Text("", null))));
        Optional<Node.Text> definition = Urls.get(instance, "definition", files, problems);
        if (definition.isPresent()) {
            Asset file = new Asset(definition.get().value());
            if (!files.has(file)) {
                Problem missing = files.whyMissing(file);
                problems.accept(Problem.warning(missing.cause() + ", so the object is left out")
                        .at(definition.get().location())
                        .in(name)
                        .withFix(missing.fix()));
                return Optional.empty();
            }
            object.add(new Node.Entry("prefab", definition.get()));
        }
        object.add(components(instance.get("instanced_components"), name, translator, problems));
        return Optional.of(Node.Mapping.of(object, instance.location()));
    }

    @Override
    public Node prefab(Asset file, Problems problems) {
        Node.Mapping definition = problems.mapping(files.readJson(file), "").orElse(Node.Mapping.of());
        problems.warnOfUnknownKeys(definition, List.of("components"), "");
        Translator translator = new Translator(files, types, problems);
        return Node.Mapping.of(
                List.of(components(definition.get("components"), "", translator, problems)), definition.location());
    }

    private Node.Entry components(Optional<Node> list, String path, Translator translator, Problems problems) {
        Map<String, Node.Entry> components = new LinkedHashMap<>();
        for (Node element : list.map(node -> problems.elements(node, path)).orElse(List.of())) {
            OlderDialects.component(element, files, problems)
                    .flatMap(component -> translator.component(component, path))
                    .ifPresent(entry -> {
                        if (components.putIfAbsent(entry.key(), entry) != null) {
                            problems.accept(Problem.warning("a second " + entry.key() + " is ignored")
                                    .at(entry.location())
                                    .in(path));
                        }
                    });
        }
        return new Node.Entry("components", new Node.Mapping(components, null));
    }

    @Override
    public Optional<Node> emptyScene() {
        return Optional.of(Json.parse(
                "{\"gravity\": {\"x\": 0, \"y\": 0, \"z\": -9.8}, \"character_name\": \"\", \"objects\": []}",
                "level"));
    }

    @Override
    public List<Asset> scenes() {
        return files.list(".level.json");
    }

    @Override
    public List<Asset> prefabs() {
        return files.list(".object.json");
    }

    @Override
    public Map<Asset, Node> storeScene(Asset file, Node.Mapping edited) {
        return new LevelWriter(this, files, types, file, edited).write(startup.rendering());
    }

    @Override
    public Map<Asset, Node> storePrefab(Asset file, Node.Mapping edited) {
        Node.Mapping before = (Node.Mapping) prefab(file, new Problems());
        return Map.of(
                file,
                new ObjectWriter(this, files, types).definition((Node.Mapping) files.readJson(file), before, edited));
    }

    @Override
    public Node data(Asset file, Type<?> type, Problems problems) {
        return new Translator(files, types, problems).file(files.readJson(file), type);
    }
}
