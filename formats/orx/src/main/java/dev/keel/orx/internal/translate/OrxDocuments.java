package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.orx.internal.ini.Ini;
import dev.keel.orx.internal.ini.Loader;
import dev.keel.orx.internal.ini.Section;
import dev.keel.orx.internal.ini.Value;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import dev.keel.scene.Asset;
import dev.keel.scene.Documents;
import dev.keel.scene.ProjectFiles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One Orx file as a project. Each section is a prefab, and a scene that holds it; neither is on the disk. */
public final class OrxDocuments implements Documents {
    /** The file of every section's keys. */
    static final Asset SECTIONS = new Asset("orx-config.json");

    static final String FIRST_SCENE = "Scene";

    private static final Pattern SCENE = Pattern.compile("scenes/([^/]*)\\.scene\\.json");
    private static final int MOST_LISTED = 30;

    private final String fileName;
    private final Type<?> sectionsType;
    private final Problems remarks = new Problems();
    private final Ini ini;
    private final Resources resources;
    private final Census census;
    private final Node.Mapping settings;
    private final Problems sceneWarnings = new Problems();
    private @Nullable SceneDocument scenes;

    /** @param sectionsType what the file of all sections is read as */
    public OrxDocuments(ProjectFiles files, Type<?> sectionsType, Problems problems) {
        this.sectionsType = sectionsType;
        fileName = String.valueOf(files.opened().getFileName());
        ini = Loader.load(files, problems, remarks);
        resources = new Resources(files, ini);
        census = new Census(ini);
        Unsupported.report(ini, remarks);
        Source source = source(remarks);
        settings = new Fields()
                .put("window", SceneDocument.window(source))
                .put("input", new Controls(source).node())
                .node();
    }

    private Source source(Problems warnings) {
        return new Source(ini, resources, census, warnings, remarks);
    }

    @Override
    public String name() {
        return fileName.replaceFirst("\\.[^.]*$", "");
    }

    @Override
    public Node.Mapping settings() {
        return settings;
    }

    @Override
    public boolean hasFirstScene() {
        return ini.has(FIRST_SCENE);
    }

    @Override
    public synchronized Asset firstScene() {
        if (!hasFirstScene()) {
            throw new ProblemException(Problem.error("there is no [" + FIRST_SCENE + "] to create")
                    .at(Location.of(fileName))
                    .withFix(likelyScenes()));
        }
        return Asset.ofScene(FIRST_SCENE);
    }

    private String likelyScenes() {
        List<String> roots = census.roots().isEmpty() ? census.objects() : census.roots();
        String more = roots.size() > MOST_LISTED ? " and " + (roots.size() - MOST_LISTED) + " more" : "";
        return roots.isEmpty()
                ? "no section here looks like an object; open the file that includes this one"
                : "name a section with --scene, such as "
                        + roots.stream().limit(MOST_LISTED).collect(Collectors.joining(", ")) + more;
    }

    @Override
    public Optional<Asset> sceneNamed(String name) {
        return Optional.of(Asset.ofScene(existing(name)));
    }

    @Override
    public Optional<Asset> prefabNamed(String name) {
        return Optional.of(Variant.plain(existing(name)).file());
    }

    private synchronized String existing(String section) {
        if (!ini.has(section)) {
            String nearest = census.suggest(section);
            throw new ProblemException(Problem.error("there is no section [" + section + "]")
                    .at(Location.of(fileName))
                    .withFix(nearest.isEmpty() ? likelyScenes() : nearest));
        }
        return section;
    }

    @Override
    public boolean generates(Asset file) {
        return file.equals(SECTIONS)
                || rootOf(file)
                        .or(() -> Variant.of(file).map(Variant::section))
                        .filter(ini::has)
                        .isPresent();
    }

    private static Optional<String> rootOf(Asset scene) {
        Matcher name = SCENE.matcher(scene.path());
        return name.matches()
                ? Optional.of(Variant.decode(name.group(1)))
                        .filter(root -> Asset.ofScene(root).equals(scene))
                : Optional.empty();
    }

    @Override
    public synchronized List<Problem> remarks() {
        return remarks.list();
    }

    @Override
    public synchronized Node scene(Asset file, Problems problems) {
        String root = existing(rootOf(file).orElse(file.path()));
        if (scenes == null) {
            scenes = new SceneDocument(source(sceneWarnings));
        }
        sceneWarnings.list().forEach(problems);
        return scenes.of(root);
    }

    @Override
    public synchronized Node prefab(Asset file, Problems problems) {
        Variant variant = Variant.of(file).orElse(Variant.plain(file.path()));
        existing(variant.section());
        return new ObjectDocument(source(problems), variant).node();
    }

    @Override
    public Map<Asset, Type<?>> generatedData() {
        return Map.of(SECTIONS, sectionsType);
    }

    @Override
    public Node data(Asset file, Type<?> type, Problems problems) {
        if (!file.equals(SECTIONS)) {
            throw new ProblemException(
                    Problem.error("an Orx project has no files of " + type).at(Location.of(file.path())));
        }
        return new Fields().put("sections", sections()).node();
    }

    /** The items of each key of each section. */
    public Node sections() {
        Fields sections = new Fields();
        for (Section section : ini.sections()) {
            Fields keys = new Fields();
            for (String key : ini.entriesOf(section.name).keySet()) {
                List<String> items =
                        ini.lookUp(section.name, key).map(Value::items).orElse(List.of());
                keys.put(key, Nodes.texts(items));
            }
            sections.put(section.name, keys.node());
        }
        return sections.node();
    }

    /** The first is the likeliest to be the whole game. */
    @Override
    public synchronized List<Asset> scenes() {
        return Stream.of(hasFirstScene() ? List.of(FIRST_SCENE) : List.<String>of(), census.roots(), census.objects())
                .flatMap(List::stream)
                .distinct()
                .map(Asset::ofScene)
                .toList();
    }

    @Override
    public synchronized List<Asset> prefabs() {
        return census.objects().stream().map(name -> Variant.plain(name).file()).toList();
    }

    @Override
    public Optional<Problem> whyReadOnly() {
        return Optional.of(Problem.error("Keel does not write Orx files")
                .at(Location.of(fileName))
                .withFix("change it in a text editor, or make a Keel project of it with keel convert"));
    }

    @Override
    public Map<Asset, Node> storeScene(Asset file, Node.Mapping edited) {
        throw new ProblemException(whyReadOnly().orElseThrow());
    }

    @Override
    public Map<Asset, Node> storePrefab(Asset file, Node.Mapping edited) {
        return storeScene(file, edited);
    }
}
