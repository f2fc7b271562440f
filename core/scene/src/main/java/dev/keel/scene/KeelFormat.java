package dev.keel.scene;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Keel's own projects: a folder with {@code keel.json}, whose files need no translation. */
final class KeelFormat implements ProjectFormat {
    static final String VERSION_KEY = "keel";

    static final String PROJECT_FILE = "keel.json";
    private static final int VERSION = 1;

    @Override
    public String description() {
        return "a folder with " + PROJECT_FILE;
    }

    @Override
    public boolean recognises(Path path) {
        return Files.isRegularFile(new Folders().respelt(path, path.resolve(PROJECT_FILE)));
    }

    @Override
    public Documents open(ProjectFiles files, TypeRegistry types, Problems problems) {
        Node root = read(files, new Asset(PROJECT_FILE));
        Node.Mapping settings = problems.mapping(root, "").orElseThrow(() -> new ProblemException(problems.list()));
        problems.warnOfUnknownKeys(settings, List.of(VERSION_KEY, "name", "scene", "input", "window"), "");
        String name = settings.get("name")
                .flatMap(node -> problems.text(node, "name"))
                .map(Node.Text::value)
                .orElse(String.valueOf(files.root().getFileName()));
        Optional<Node.Text> scene = settings.get("scene").flatMap(node -> problems.text(node, "scene"));
        return new KeelDocuments(files, name, scene, settings);
    }

    private static Node read(ProjectFiles files, Asset file) {
        return versioned(files.readJson(file));
    }

    private static Node versioned(Node root) {
        if (root instanceof Node.Mapping mapping) {
            mapping.get(VERSION_KEY).ifPresent(KeelFormat::checkVersion);
        }
        return root;
    }

    /** A new file's tree, with the version as its first key. */
    static Node.Mapping withVersion(Node.Mapping root) {
        Node.Entry version = new Node.Entry(VERSION_KEY, new Node.Numeral(String.valueOf(VERSION), null));
        return Node.Mapping.of(
                Stream.concat(Stream.of(version), root.entries().stream()).toList(), null);
    }

    private static void checkVersion(Node version) {
        double number = version instanceof Node.Numeral numeral ? Double.parseDouble(numeral.spelling()) : 0;
        if (number != VERSION) {
            throw new ProblemException(
                    Problem.error("this Keel reads format " + VERSION + ", and the file says " + version.description())
                            .at(version.location())
                            .withFix(number > VERSION ? "use a newer Keel" : "write \"keel\": " + VERSION));
        }
    }

    private record KeelDocuments(ProjectFiles files, String name, Optional<Node.Text> scene, Node.Mapping settings)
            implements Documents {
        @Override
        public Asset firstScene() {
            Node.Text named = scene.orElseThrow(() -> new ProblemException(Problem.error("the project names no scene")
                    .at(settings.location())
                    .withFix("add \"scene\": \"scenes/main.scene.json\"")));
            return files.require(named);
        }

        @Override
        public Node scene(Asset file, Problems problems) {
            return read(files, file);
        }

        @Override
        public Node scene(Asset file, Problems problems, Consumer<Node> objects) {
            return versioned(files.readJson(file, ScenePlanner.OBJECTS, objects));
        }

        @Override
        public Node prefab(Asset file, Problems problems) {
            return read(files, file);
        }

        @Override
        public Optional<Node> emptyScene() {
            return Optional.of(withVersion(
                    Node.Mapping.of(new Node.Entry(ScenePlanner.OBJECTS, new Node.Sequence(List.of(), null)))));
        }

        @Override
        public List<Asset> scenes() {
            return Stream.concat(
                            scene.map(name -> new Asset(name.value())).filter(files::has).map(files::spelling).stream(),
                            files.list(".scene.json").stream())
                    .distinct()
                    .toList();
        }

        @Override
        public List<Asset> prefabs() {
            return files.list(".prefab.json");
        }

        @Override
        public Map<Asset, Node> storeScene(Asset file, Node.Mapping edited) {
            return Map.of(file, edited);
        }

        @Override
        public Map<Asset, Node> storePrefab(Asset file, Node.Mapping edited) {
            return Map.of(file, edited);
        }

        @Override
        public Node data(Asset file, Type<?> type, Problems problems) {
            Node root = read(files, file);
            return root instanceof Node.Mapping mapping
                    ? Node.Mapping.of(
                            mapping.entries().stream()
                                    .filter(entry -> !entry.key().equals(VERSION_KEY))
                                    .toList(),
                            mapping.location())
                    : root;
        }
    }
}
