package dev.keel.scene;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.ecs.World;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder of scenes, prefabs and assets, read in place. One project can be loaded into any number of worlds.
 *
 * <pre>{@code
 * try (World world = new World()) {
 *     Scene scene = Project.open(java.nio.file.Path.of("examples/playground")).load(world);
 *     assert !scene.objects().isEmpty();
 * }
 * }</pre>
 */
public final class Project {
    private final ProjectFiles files;
    private final TypeRegistry types;
    private final DeclaredTypes declared;
    private final Documents documents;
    private final ProjectFormat format;
    private final List<ProjectFormat> formats;
    private final List<Problem> warnings;

    private Project(
            ProjectFiles files,
            ProjectFormat format,
            List<ProjectFormat> formats,
            TypeRegistry types,
            DeclaredTypes declared) {
        Problems problems = new Problems();
        this.formats = formats;
        this.format = format;
        this.types = types;
        this.declared = declared;
        documents = format.open(files, types, problems);
        this.files = files.withGenerated(documents::generates);
        problems.throwIfErrors();
        warnings = problems.list();
    }

    private Project(Project other, ProjectFiles view) {
        formats = other.formats;
        format = other.format;
        types = other.types;
        declared = other.declared;
        documents = other.documents;
        files = view.withGenerated(documents::generates);
        warnings = other.warnings;
    }

    /**
     * Opens a Keel project, or one in any of the given formats. Its types are those of the context class loader, and
     * those that its files declare, as Lua's do.
     *
     * @throws ProblemException if there is no project at the path, or its settings cannot be read
     */
    public static Project open(Path path, ProjectFormat... foreignFormats) {
        return openWithin(null, path, foreignFormats);
    }

    /**
     * As {@link #open}, with another bound on what its files may name.
     *
     * @param bound a folder whose files can be reached as well as the project's own; null leaves it to the format
     */
    public static Project openWithin(@Nullable Path bound, Path path, ProjectFormat... foreignFormats) {
        List<ProjectFormat> formats = Stream.concat(Stream.of(new KeelFormat()), Stream.of(foreignFormats))
                .toList();
        Path real = realPath(path);
        ProjectFormat format = formats.stream()
                .filter(candidate -> candidate.recognises(real))
                .findFirst()
                .orElseThrow(
                        () -> new ProblemException(notAProject(real, formats).at(Location.of(path.toString()))));
        Path root = Files.isDirectory(real) ? real : requireNonNull(real.getParent());
        Path above = root;
        for (int i = 0; i < format.foldersAbove(); i++) {
            above = Objects.requireNonNullElse(above.getParent(), above);
        }
        ProjectFiles files = new ProjectFiles(root, real, bound == null ? above : realPath(bound));
        TypeRegistry types = TypeRegistry.load(Thread.currentThread().getContextClassLoader());
        return new Project(files, format, formats, types, DeclaredTypes.addTo(types, files));
    }

    private static Path realPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            String kind = path.toString().matches(".*\\w\\.\\w+") ? "file" : "folder";
            String cause = e instanceof NoSuchFileException ? "there is no such " + kind : "cannot open it: " + e;
            throw new ProblemException(Problem.error(cause).at(Location.of(path.toString())));
        }
    }

    /** Whether the folder is a project in Keel's own format. Nothing in it is read. */
    public static boolean isKeelProject(Path folder) {
        return new KeelFormat().recognises(folder);
    }

    private static Problem notAProject(Path path, List<ProjectFormat> formats) {
        String expected = formats.stream().map(ProjectFormat::description).collect(joining(", or "));
        Stream<Path> around = Stream.iterate(path.getParent(), Objects::nonNull, Path::getParent);
        Stream<Path> inside = Folders.namesIn(path).stream().map(path::resolve);
        String fix = Stream.concat(around, inside)
                .filter(other -> formats.stream().anyMatch(format -> format.recognises(other)))
                .findFirst()
                .map(other -> "did you mean " + other + "?")
                .orElse("");
        return Problem.error("this is not a project: expected " + expected).withFix(fix);
    }

    /** The project that was last loaded into the world. */
    public static Optional<Project> of(World world) {
        return world.findSingleton(Project.class);
    }

    /** The game's name, as its files give it. */
    public String name() {
        return documents.name();
    }

    /** Its {@code keel.json}, or what stands for that. The engine modules read {@code input} and {@code window}. */
    public Node.Mapping settings() {
        return documents.settings();
    }

    /** The types that its files can name. */
    public TypeRegistry types() {
        return types;
    }

    /** Those of its {@link #types} that its files declare, as Lua's do. */
    @Internal
    public DeclaredTypes declaredTypes() {
        return declared;
    }

    /** Its scenes, the levels of a Piccolo project, or the sections of an Orx file that can be played. */
    public List<Asset> scenes() {
        return documents.scenes();
    }

    /** Its prefabs, or what stands for them in another format. */
    public List<Asset> prefabs() {
        return documents.prefabs();
    }

    /** Whether Keel can write its scenes. */
    public boolean isEditable() {
        return documents.whyReadOnly().isEmpty();
    }

    /** Loads the project's first scene. */
    public Scene load(World world) {
        return load(world, documents.firstScene().path());
    }

    /**
     * Makes this the world's project, and adds a scene as {@link Scenes#load} does. Warnings go to {@link World#report}.
     *
     * @param sceneFile its path from the project's folder, or its name
     * @throws ProblemException with every problem found, if one is an error; the world is then as it was
     */
    public Scene load(World world, String sceneFile) {
        Problems problems = new Problems();
        warnings.forEach(problems);
        Blueprint scene = Baker.scene(this, sceneFile(sceneFile), problems);
        join(world);
        return Scenes.of(world).add(scene, false);
    }

    /** The file that a path or a name stands for: {@code cave} is {@code scenes/cave.scene.json}. */
    Asset sceneFile(String name) {
        return fileOf(name, documents::sceneNamed, Asset::ofScene);
    }

    /** The same for a prefab. */
    Asset prefabFile(String name) {
        return fileOf(name, documents::prefabNamed, Asset::ofPrefab);
    }

    private Asset fileOf(String name, Function<String, Optional<Asset>> ofFormat, Function<String, Asset> usual) {
        Asset path = new Asset(name);
        if (path.endsWith(".json")) {
            return files.plainSpelling(path);
        }
        return ofFormat.apply(name)
                .or(() -> Stream.of(path, usual.apply(name))
                        .filter(files::has)
                        .findFirst()
                        .map(files::plainSpelling))
                .orElse(path);
    }

    /** Makes this the world's project, and gives the world the modules of types that it lacks. */
    void join(World world) {
        Project previous = of(world).orElse(null);
        world.setSingleton(this);
        if (previous == null || !previous.declared.equals(declared)) {
            if (previous != null && world.types() != previous.types) {
                previous.declared.removeFrom(world.types());
            }
            declared.problems().forEach(world::report);
        }
        List<String> present = world.types().modules();
        types.modules().stream()
                .filter(module -> !present.contains(module))
                .forEach(module ->
                        world.types().add(module, types.typesOf(module).toArray(Type<?>[]::new)));
    }

    /**
     * The project in a form that keeps each text as it first read it, for hot reload. A game in which it is loaded never
     * sees a file that is half written, and has the old version to compare an edit with.
     */
    public Project tracked() {
        return files.isTracked() ? this : over(files.tracking(Set.of()));
    }

    /** The same project, with another view of its files. */
    Project over(ProjectFiles view) {
        return new Project(view, format, formats, types, declared);
    }

    /** As {@link #over}, with the documents that it has read already. */
    Project withOtherFiles(ProjectFiles view) {
        return new Project(this, view);
    }

    /** As {@link #over}, with its types found anew. */
    Project retyped(ProjectFiles view) {
        TypeRegistry fresh = TypeRegistry.load(Thread.currentThread().getContextClassLoader());
        return new Project(view, format, formats, fresh, DeclaredTypes.addTo(fresh, view));
    }

    /** Those that opening it gave. Loading a scene reports them too. */
    public List<Problem> warnings() {
        return warnings;
    }

    DataFiles dataFiles() {
        return new DataFiles(this);
    }

    /** The files under its folder. */
    public ProjectFiles files() {
        return files;
    }

    Documents documents() {
        return documents;
    }

    List<ProjectFormat> formats() {
        return formats;
    }
}
