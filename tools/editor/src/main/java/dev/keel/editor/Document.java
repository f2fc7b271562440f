package dev.keel.editor;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.World;
import dev.keel.inspector.Edits;
import dev.keel.inspector.SceneEdits;
import dev.keel.inspector.WorldEdits;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Values;
import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import dev.keel.scene.Scene;
import dev.keel.scene.SceneEditor;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The open scene or prefab, in a world that is never stepped. */
final class Document implements AutoCloseable {
    final World world;
    final Edits edits;

    private final Project project;
    private final @Nullable Asset file;

    /** Null if nothing is open, or Keel does not write the format. */
    private final @Nullable SceneEditor editor;

    private long checkedVersion = -1;
    private boolean unsaved;

    private Document(Project project, @Nullable Asset file, @Nullable SceneEditor editor, World world, Edits edits) {
        this.project = project;
        this.file = file;
        this.editor = editor;
        this.world = world;
        this.edits = edits;
    }

    static Document none(Project project) {
        World world = new World();
        return new Document(project, null, null, world, new WorldEdits(world));
    }

    /**
     * @param name null for the project's first scene
     * @param drafts unsaved text to start from
     */
    static Document open(Project project, @Nullable String name, Map<Asset, byte[]> drafts, Log log) {
        World world = new World();
        // Every edit that loads the file again reports its warnings again.
        Set<Problem> reported = new HashSet<>();
        world.onProblem(problem -> {
            if (reported.add(problem.location() == null ? problem : problem.in(""))) {
                log.report(problem);
            }
        });
        try {
            if (!project.isEditable()) {
                Scene scene = name == null ? project.load(world) : project.load(world, name);
                return new Document(project, scene.file(), null, world, new WorldEdits(world));
            }
            SceneEditor editor = name == null ? SceneEditor.open(project) : SceneEditor.open(project, name);
            if (!drafts.isEmpty()) {
                editor.adopt(drafts);
            }
            return new Document(project, editor.file(), editor, world, new SceneEdits(editor, world));
        } catch (RuntimeException e) {
            world.close();
            throw e;
        }
    }

    boolean isOpen() {
        return file != null;
    }

    boolean isWritable() {
        return editor != null;
    }

    Asset file() {
        return requireNonNull(file);
    }

    SceneEditor editor() {
        return requireNonNull(editor);
    }

    /** With the unsaved edits. */
    Project project() {
        return editor == null ? project : editor.project();
    }

    boolean isPrefab() {
        return editor != null && editor.isPrefab();
    }

    /** Loads the scene as it is edited into another world. For a prefab, that is the project's first scene. */
    void loadInto(World other) {
        if (isPrefab()) {
            project().tracked().load(other);
        } else {
            project().tracked().load(other, file().path());
        }
    }

    boolean isUnsaved() {
        if (editor != null && checkedVersion != edits.version()) {
            checkedVersion = edits.version();
            unsaved = !editor.unsaved().isEmpty();
        }
        return unsaved;
    }

    Map<Asset, byte[]> drafts() {
        return editor == null ? Map.of() : editor.drafts();
    }

    /** The files that have changed both here and on the disk. */
    List<Asset> conflicts() {
        if (editor == null) {
            return List.of();
        }
        return editor.changedOnDisk().stream()
                .filter(editor.unsaved()::contains)
                .toList();
    }

    List<Asset> save(boolean overwrite) {
        checkedVersion = -1;
        return overwrite ? editor().overwrite() : editor().save();
    }

    List<Problem> warnings() {
        return editor == null ? project.warnings() : editor.warnings();
    }

    /** Whether it must be opened again to show these changes of files. That costs its undo history. */
    boolean isOutdatedBy(Set<Asset> changed) {
        if (editor == null) {
            return true;
        }
        Predicate<String> any =
                ending -> changed.stream().anyMatch(other -> other.path().endsWith(ending));
        return any.test(".java")
                || any.test("keel.json")
                || !editor.changedOnDisk().isEmpty()
                || (any.test(".lua") && declaresOtherTypes());
    }

    private boolean declaresOtherTypes() {
        Path folder = project.files().opened();
        return !Project.isKeelProject(folder) || !shapesIn(Project.open(folder)).equals(shapesIn(project));
    }

    private static List<?> shapesIn(Project project) {
        return project.declaredTypes().types().stream()
                .map(type -> List.of(
                        type.fingerprint(),
                        type.isAbstract() || !type.constants().isEmpty() ? "" : Values.toString(type.defaultValue())))
                .toList();
    }

    @Override
    public void close() {
        world.close();
    }
}
