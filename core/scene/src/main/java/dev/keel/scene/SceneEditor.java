package dev.keel.scene;

import dev.keel.data.AtomicFiles;
import dev.keel.data.JsonFile;
import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.ecs.Entity;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import dev.keel.reflect.Internal;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Edits a scene or a prefab in its project's own format, and saves only what changed. An edit that is refused throws a
 * {@link ProblemException} and changes nothing. Each takes time in proportion to the file's objects.
 *
 * <p>Paths start at the top of a scene, or at the root of a prefab, whose own path is empty.
 *
 * <pre>{@code
 * SceneEditor editor = SceneEditor.open(Project.open(java.nio.file.Path.of("examples/playground")));
 * editor.set("Player/Motor.jumpHeight", "3");
 * assert editor.isOverridden("Player/Motor.jumpHeight");
 * editor.revert("Player/Motor.jumpHeight");
 * assert editor.unsaved().isEmpty();
 * }</pre>
 */
public final class SceneEditor {
    private final Project original;
    private final Asset file;
    private final EditedFiles files;
    private final Project edited;
    private List<Problem> warnings;

    /** The file as it is now, kept between questions until an edit takes it. */
    private @Nullable Outline current;

    /** The edits as they were at one time. It shares its trees with its neighbours, so many can be kept. */
    public static final class Revision {
        private final SceneEditor editor;
        private final Map<Path, Node> edits;
        private final List<Problem> warnings;

        private Revision(SceneEditor editor) {
            this.editor = editor;
            edits = editor.files.edits();
            warnings = editor.warnings;
        }
    }

    private SceneEditor(Project project, Asset file) {
        this.original = project;
        this.file = file;
        files = new EditedFiles(project.files());
        edited = project.over(project.files().readingFrom(files::read));
        warnings = check();
    }

    /** Opens the project's first scene. */
    public static SceneEditor open(Project project) {
        return new SceneEditor(project, project.documents().firstScene());
    }

    /**
     * Opens a scene or a prefab.
     *
     * @throws ProblemException with every problem, if it would not load
     */
    public static SceneEditor open(Project project, String file) {
        return new SceneEditor(project, project.sceneFile(file));
    }

    /**
     * Writes a scene with no objects, in the project's format, and opens it.
     *
     * @throws ProblemException if the file exists or cannot be made
     */
    public static SceneEditor create(Project project, String file) {
        Node empty = project.documents()
                .emptyScene()
                .orElseThrow(() -> new PathException("Keel does not write this project's format"));
        AtomicFiles.write(project.files().newFile(new Asset(file)), JsonFile.format(empty));
        return open(project, file);
    }

    /** The scene or prefab that is being edited. */
    public Asset file() {
        return file;
    }

    /** The project as it would be after a save, to load into a world. */
    public Project project() {
        return edited;
    }

    /** Whether the file is a prefab, whose root is an object, and not a scene. */
    public boolean isPrefab() {
        return Outline.isPrefab(edited, file);
    }

    /** Puts the edited file into a world in place of all that files put there, and returns its objects by position. */
    public List<Entity> load(World world) {
        if (!isPrefab()) {
            boolean first = Project.of(world).isEmpty();
            edited.join(world);
            return (first ? edited.load(world, file.path()) : Scenes.of(world).switchTo(file.path())).objects();
        }
        edited.join(world);
        Query fromFiles = world.query().includeDisabled().with(Provenance.class);
        Scenes.of(world);
        Prefab prefab = new Prefab(world, edited, file, List.of());
        fromFiles.entities().stream().filter(world::isAlive).forEach(world::destroy);
        prefab.spawn();
        return fromFiles.entities().stream()
                .filter(entity -> file.equals(world.read(entity, Provenance.class).file))
                .sorted(Comparator.comparingInt(entity -> world.read(entity, Provenance.class).position))
                .toList();
    }

    /** The path of the object at a {@link Provenance#position}. */
    @Internal
    public String pathOf(int position) {
        return current().objects().get(position).path();
    }

    /** The opposite of {@link #pathOf}. */
    @Internal
    public int positionOf(String object) {
        return current().objects().indexOf(current().find(object));
    }

    /** Whether the object is an instance of a prefab, or one of that prefab's descendants. */
    public boolean isFromPrefab(String object) {
        return current().find(object).isFromPrefab();
    }

    /** An address by ids, which gives the object one if need be. Unlike a path, it reaches one that has no name. */
    @Internal
    public String identify(String object) {
        return edit(outline -> {
            String address = outline.addressOf(outline.find(object));
            store(outline);
            return address;
        });
    }

    /** What loading the edited file would warn of. */
    public List<Problem> warnings() {
        return warnings;
    }

    /**
     * Overrides a value, and no field beside it. A path that ends at a component adds that if need be. An object that
     * the value refers to gets an id.
     *
     * @param value JSON, or a bare word for text, an enum or a reference
     */
    public void set(String path, String value) {
        set(Map.of(path, value));
    }

    /** Sets several values by their paths, of which none is inside another, in the time of one. */
    public void set(Map<String, String> values) {
        change(outline ->
                values.forEach((path, value) -> EditedValue.at(outline, path).set(value)));
    }

    /** Whether this file sets the value or a part of it, be it to what it would be anyway. */
    public boolean isOverridden(String path) {
        return EditedValue.at(current(), path).isOverridden();
    }

    /** Takes an override out of this file, so that the value follows the prefab or the default again. */
    public void revert(String path) {
        change(outline -> EditedValue.at(outline, path).revert());
    }

    /** Moves an override into the prefab that this file names for the object, and so gives it to every instance. */
    public void apply(String path) {
        edit(outline -> {
            store(EditedValue.at(outline, path).copyToPrefab());
            Outline instance = outline();
            EditedValue.at(instance, path).revert();
            return store(instance);
        });
    }

    /** Gives an object a component with its defaults, or with its prefab's values if this file had removed it. */
    public void addComponent(String object, String component) {
        change(outline -> {
            EditedPart part = EditedPart.named(outline, outline.find(object), component);
            if (part.exists()) {
                throw new PathException("this object has " + part.name() + " already");
            }
            part.write(Node.Mapping.of());
        });
    }

    /** Removes a component, also a prefab's or an unknown one, unless a signal or a reference in the file needs it. */
    public void removeComponent(String object, String component) {
        edit(outline -> {
            EditedPart part = EditedPart.named(outline, outline.find(object), component);
            if (part.isAlwaysThere() || !part.exists()) {
                throw new PathException((part.exists() ? "there is always a " : "this object has no ") + part.name());
            }
            part.write(part.isInherited() ? new Node.Null(null) : null);
            store(outline);
            refuseNewWarnings();
            return outline;
        });
    }

    private void refuseNewWarnings() {
        Set<String> known = warnings.stream().map(Problem::cause).collect(Collectors.toSet());
        List<Problem> broken = check().stream()
                .filter(warning -> !known.contains(warning.cause()))
                .map(warning -> Problem.error("this still needs the component: without it, " + warning.cause())
                        .at(warning.location())
                        .in(warning.path())
                        .withFix("change this first"))
                .toList();
        if (!broken.isEmpty()) {
            throw new ProblemException(broken);
        }
    }

    /** Adds a last child, which is empty or an instance of a prefab, and returns its path. */
    public String addObject(String parent, String name, @Nullable Asset prefab) {
        return edit(outline -> new ObjectEdits(outline, this::store).add(outline.find(parent), name, prefab));
    }

    /** Removes an object with its children, unless something else still refers to one of them. */
    public void removeObject(String object) {
        removeObjects(List.of(object));
    }

    /** As {@link #removeObject}, for objects that may refer to each other. */
    public void removeObjects(List<String> objects) {
        edit(outline -> {
            new ObjectEdits(outline, this::store).remove(outline.findOutermost(objects));
            return outline;
        });
    }

    /** Takes out of this file every reference to these objects and their descendants, other than their own. */
    public void clearReferencesTo(List<String> objects) {
        change(outline -> new Dependents(outline).forget(Set.copyOf(outline.findOutermost(objects))::contains));
    }

    /**
     * Adds a copy of each object as the last child of its parent, under a name of its own, and returns the copies' paths.
     * References among the copied objects lead to the copies.
     */
    public List<String> duplicate(List<String> objects) {
        return edit(outline -> new ObjectEdits(outline, this::store).duplicate(outline.findOutermost(objects)));
    }

    /** Disables an object with its descendants, or takes that back. */
    public void setEnabled(String object, boolean enabled) {
        change(outline -> {
            EditedObject found = outline.find(object);
            Declaration declaration = outline.declare(found);
            boolean wasOff = declaration.fields().get("enabled").orElse(null) instanceof Node.Bool own && !own.value();
            declaration
                    .put("enabled", enabled && (wasOff || !found.isFromPrefab()) ? null : new Node.Bool(enabled, null))
                    .dropIfIdle();
        });
    }

    /** Renames an object. References and overrides that used its name now use an id, in whichever file they are. */
    public void rename(String object, String name) {
        edit(outline -> {
            new ObjectEdits(outline, this::store).rename(outline.find(object), name);
            return outline;
        });
    }

    /** Makes an object the last child of another, with its transform as it is written. References follow it. */
    public void reparent(String object, String parent) {
        reparent(List.of(object), parent);
    }

    /** The same for several, of which none is under another. Returns their new paths. */
    public List<String> reparent(List<String> objects, String parent) {
        List<Integer> positions = edit(outline ->
                new ObjectEdits(outline, this::store).reparent(outline.findOutermost(objects), outline.find(parent)));
        return positions.stream().map(this::pathOf).toList();
    }

    /** Moves an object into a new prefab, and leaves an instance. The prefab is written at once, and outlasts an undo. */
    public void makePrefab(String object, String prefabFile) {
        if (!Project.isKeelProject(original.files().opened())) {
            throw new PathException(
                    Problem.error("only a Keel project can have new prefabs").withFix("convert this project first"));
        }
        change(outline -> {
            Asset prefab = new Asset(prefabFile);
            byte[] content = JsonFile.format(new Extraction(outline, object).toPrefab(prefab));
            AtomicFiles.write(original.files().newFile(prefab), content);
        });
    }

    /** What {@link #restore} goes back to. */
    public Revision revision() {
        return new Revision(this);
    }

    /** Undoes or redoes edits, across saves too. */
    public void restore(Revision revision) {
        if (!revision.editor.equals(this)) {
            throw new IllegalArgumentException("the revision is of another editor");
        }
        files.restore(revision.edits);
        current = null;
        warnings = revision.warnings;
    }

    /** The files that {@link #save} would write. */
    public List<Asset> unsaved() {
        return files.unsaved();
    }

    /**
     * Writes the files that have changed, and returns them.
     *
     * @throws ProblemException if one has changed on disk meanwhile or cannot be written; none is then written
     */
    public List<Asset> save() {
        List<Asset> changed = unsaved();
        files.save(changed, Map.of());
        return changed;
    }

    /** The files that this has read, edited or not, and that something else has changed or removed since. */
    public List<Asset> changedOnDisk() {
        return files.changedOnDisk();
    }

    /** Saves as {@link #save} does, also over what has changed on disk. */
    public List<Asset> overwrite() {
        List<Asset> changed = unsaved();
        files.overwrite(changed);
        return changed;
    }

    /** What {@link #save} would write into each file. */
    @Internal
    public Map<Asset, byte[]> drafts() {
        Map<Asset, byte[]> drafts = new LinkedHashMap<>();
        unsaved().forEach(name -> drafts.put(name, files.content(name)));
        return drafts;
    }

    /** Takes the {@link #drafts} of another editor, as one edit. */
    @Internal
    public void adopt(Map<Asset, byte[]> drafts) {
        edit(outline -> {
            drafts.forEach((name, bytes) ->
                    files.put(name, JsonFile.of(bytes, name.path()).root()));
            return outline;
        });
    }

    /**
     * Saves as {@link #save} does, but this file goes to a new path in the project and its old one is left alone.
     *
     * @return an editor of the new file
     */
    public SceneEditor saveAs(String newFile) {
        requireWritable();
        Path path = original.files().newFile(new Asset(newFile));
        List<Asset> others =
                unsaved().stream().filter(other -> !other.equals(file)).toList();
        files.save(others, Map.of(path, files.content(file)));
        return open(original, newFile);
    }

    private void change(Consumer<Outline> change) {
        edit(outline -> {
            change.accept(outline);
            return store(outline);
        });
    }

    private void requireWritable() {
        original.documents().whyReadOnly().ifPresent(refusal -> {
            throw new ProblemException(refusal);
        });
    }

    private <R> R edit(Function<Outline, R> edit) {
        requireWritable();
        Revision before = revision();
        try {
            Outline outline = current();
            current = null;
            R result = edit.apply(outline);
            warnings = check();
            return result;
        } catch (Throwable e) {
            restore(before);
            throw e;
        }
    }

    private Outline current() {
        if (current == null) {
            current = outline();
        }
        return current;
    }

    private Outline outline() {
        return new Outline(edited, file);
    }

    private Outline store(Outline outline) {
        outline.store().forEach(files::put);
        return outline;
    }

    private List<Problem> check() {
        Problems problems = new Problems();
        if (isPrefab()) {
            Baker.prefab(edited, file, List.of(), problems);
        } else {
            Baker.scene(edited, file, problems).warnOfOutsideLinks();
        }
        return problems.list();
    }
}
