package dev.keel.inspector;

import dev.keel.data.TextForm;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Accessor;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Property;
import dev.keel.reflect.PropertyPath;
import dev.keel.reflect.Type;
import dev.keel.scene.Asset;
import dev.keel.scene.Provenance;
import dev.keel.scene.SceneEditor;
import dev.keel.scene.ScenePaths;
import dev.keel.scene.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Edits a scene or a prefab, and keeps a world that shows it. A value changes in the world at once, and in the file as
 * its step ends. Any other edit loads the file again, which replaces every entity: keep none but the {@link #selection}.
 */
public final class SceneEdits extends Edits {
    private final SceneEditor editor;
    private List<Entity> objects = List.of();
    private final Map<Entity, Integer> positions = new HashMap<>();
    private final Map<Entity, String> paths = new HashMap<>();
    private final Map<Place, Boolean> overrides = new HashMap<>();

    /** Loads the editor's file into a world, which should not be stepped. Saving is the editor's business. */
    public SceneEdits(SceneEditor editor, World world) {
        super(world);
        this.editor = editor;
        load();
    }

    /** The path by which the {@link SceneEditor} knows an object. */
    public String pathOf(Entity entity) {
        return paths.computeIfAbsent(entity, unused -> editor.pathOf(positionOf(entity)));
    }

    /** The opposite of {@link #pathOf}. */
    public Entity entityAt(String path) {
        return objects.get(editor.positionOf(path));
    }

    /** Makes any edits of the {@link SceneEditor} one step. */
    public void change(String label, Consumer<SceneEditor> change) {
        group(label, () -> restructure(change));
    }

    private void load() {
        // Or random values would change with every edit.
        world().seed(0);
        objects = editor.load(world());
        positions.clear();
        paths.clear();
        overrides.clear();
        objects.forEach(entity -> positions.put(entity, positions.size()));
        noteNewEntities();
    }

    private int positionOf(Entity entity) {
        Integer position = positions.get(entity);
        if (position == null) {
            throw new PathException("this object is not in " + editor.file());
        }
        return position;
    }

    /** By position if no object came or went, and otherwise by name. */
    private void keepingSelection(Runnable reload) {
        List<Entity> selected =
                selection().stream().filter(positions::containsKey).toList();
        List<Supplier<Entity>> places = selected.stream().map(this::handle).toList();
        List<String> names = selected.stream().map(world()::pathOf).toList();
        int count = objects.size();
        reload.run();
        select(
                objects.size() == count
                        ? places.stream().map(Supplier::get).toList()
                        : names.stream()
                                .flatMap(name -> world().find(name).stream())
                                .toList());
    }

    private void restructure(Consumer<SceneEditor> change) {
        settle();
        keepingSelection(() -> revise(true, () -> change.accept(editor)));
    }

    private <R> R restructureFor(Function<SceneEditor, R> change) {
        List<R> result = new ArrayList<>();
        restructure(unused -> result.add(change.apply(editor)));
        return result.get(0);
    }

    private void revise(boolean reloads, Runnable change) {
        SceneEditor.Revision before = editor.revision();
        try {
            change.run();
            if (reloads) {
                load();
            }
        } catch (Throwable e) {
            editor.restore(before);
            paths.clear();
            throw e;
        }
        overrides.clear();
        SceneEditor.Revision after = editor.revision();
        note(Action.of(() -> restore(before, reloads), () -> restore(after, reloads)));
    }

    private void restore(SceneEditor.Revision revision, boolean reloads) {
        editor.restore(revision);
        overrides.clear();
        if (reloads) {
            load();
        }
    }

    /** Writes to the file the values that have changed in the world since it was last written. */
    @Override
    void settle() {
        Set<Place> changed = new LinkedHashSet<>();
        for (Action action : actionsUnderWay()) {
            if (action instanceof PartChange || action instanceof Rewiring) {
                changed.addAll(action.places());
            } else {
                changed.clear();
            }
        }
        List<Place> outermost =
                changed.stream().filter(place -> !isInside(place, changed)).toList();
        if (outermost.isEmpty()) {
            return;
        }
        revise(false, () -> {
            Map<String, String> values = new LinkedHashMap<>();
            outermost.forEach(place -> values.put(pathOf(place), textAt(place)));
            editor.set(values);
        });
        // Its gravity follows its axes, and its clocks are set only by a load.
        if (outermost.stream().anyMatch(place -> place.part().javaClass() == Stage.class)) {
            keepingSelection(() -> revise(true, () -> {}));
        }
    }

    private static boolean isInside(Place place, Set<Place> others) {
        return IntStream.range(0, place.steps().size())
                .anyMatch(length -> others.contains(
                        new Place(place.entity(), place.part(), place.steps().subList(0, length))));
    }

    private String textAt(Place place) {
        Object part = place.readPart(world());
        Accessor accessor = place.accessor();
        TextForm form = new TextForm(world().types(), ScenePaths.references(this::addressOf));
        return form.write(accessor.get(part), accessor.valueType(part));
    }

    private Optional<String> addressOf(Entity entity) {
        if (!positions.containsKey(entity)) {
            return Optional.empty();
        }
        String path = pathOf(entity);
        return Optional.of(path.isEmpty() || path.startsWith("#") ? editor.identify(path) : path);
    }

    private String pathOf(Place place) {
        Entity entity = place.entity();
        String object = entity == null ? "" : pathOf(entity);
        return (object.isEmpty() ? "" : object + "/")
                + new PropertyPath(List.of(), nameOf(place.part()), place.steps());
    }

    private String nameOf(Type<?> part) {
        try {
            return world().types().find(part.name()).equals(Optional.of(part)) ? part.name() : part.qualifiedName();
        } catch (PathException twoHaveTheName) {
            return part.qualifiedName();
        }
    }

    boolean hasSingletons() {
        return !editor.isPrefab();
    }

    void addSingleton(Type<?> type) {
        restructure(unused -> editor.set(nameOf(type), "{}"));
    }

    void removeSingleton(Type<?> type) {
        restructure(unused -> editor.removeComponent("", nameOf(type)));
    }

    /** Whether the file sets the value in place of its prefab. */
    boolean overridesPrefab(Place place) {
        Entity entity = place.entity();
        return entity != null
                && positions.containsKey(entity)
                && isUnderAnInstance(entity)
                && overrides.computeIfAbsent(place, unused -> isOverride(entity, place));
    }

    /** Asking the file takes time in proportion to its size after each edit, so the world is asked first. */
    private boolean isUnderAnInstance(Entity entity) {
        return Stream.iterate(entity, Objects::nonNull, world()::parent)
                .anyMatch(above ->
                        world().has(above, Provenance.class) && world().read(above, Provenance.class).prefab != null);
    }

    private boolean isOverride(Entity entity, Place place) {
        try {
            return editor.isFromPrefab(pathOf(entity)) && editor.isOverridden(pathOf(place));
        } catch (PathException notInTheFileYet) {
            return false;
        }
    }

    void revert(List<Place> places) {
        List<String> values = places.stream().map(this::pathOf).toList();
        change("Revert", unused -> values.forEach(editor::revert));
    }

    void apply(List<Place> places) {
        List<String> values = places.stream().map(this::pathOf).toList();
        change("Apply to prefab", unused -> values.forEach(editor::apply));
    }

    @Override
    Supplier<Entity> handle(Entity entity) {
        Integer position = positions.get(entity);
        return () -> position == null || position >= objects.size() ? entity : objects.get(position);
    }

    @Override
    boolean shows(Property property) {
        return !property.metadata().isState();
    }

    private void forEach(List<Entity> entities, Consumer<String> change) {
        List<String> all = pathsOf(entities);
        if (!all.isEmpty()) {
            restructure(unused -> all.forEach(change));
        }
    }

    private List<String> pathsOf(List<Entity> entities) {
        return entities.stream().map(this::pathOf).toList();
    }

    private List<Entity> entitiesAt(List<String> objectPaths) {
        return objectPaths.stream().map(this::entityAt).toList();
    }

    @Override
    void addPart(List<Entity> entities, Type<?> part) {
        forEach(entities, path -> editor.addComponent(path, nameOf(part)));
    }

    @Override
    void removePart(List<Entity> entities, Type<?> part) {
        forEach(entities, path -> editor.removeComponent(path, nameOf(part)));
    }

    @Override
    Entity add(@Nullable Entity parent, String name, @Nullable Asset prefab) {
        String under = parent == null ? "" : pathOf(parent);
        return entityAt(restructureFor(unused -> editor.addObject(under, name, prefab)));
    }

    @Override
    List<Entity> copy(List<Entity> entities) {
        List<String> originals = pathsOf(entities);
        return originals.isEmpty() ? entities : entitiesAt(restructureFor(unused -> editor.duplicate(originals)));
    }

    @Override
    void remove(List<Entity> entities) {
        List<String> going = pathsOf(entities);
        if (!going.isEmpty()) {
            restructure(unused -> {
                editor.clearReferencesTo(going);
                editor.removeObjects(going);
            });
            select(List.of());
        }
    }

    @Override
    void name(Entity entity, String name) {
        forEach(List.of(entity), path -> editor.rename(path, name));
    }

    @Override
    List<Entity> move(List<Entity> entities, @Nullable Entity parent) {
        List<String> moving = pathsOf(entities);
        String under = parent == null ? "" : pathOf(parent);
        return entitiesAt(restructureFor(unused -> editor.reparent(moving, under)));
    }

    @Override
    void enable(List<Entity> entities, boolean enabled) {
        forEach(entities, path -> editor.setEnabled(path, enabled));
    }
}
