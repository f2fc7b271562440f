package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.reflect.ObjectName;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One object of an {@link Outline}, with what the outlined file says of it. The root of a scene is the scene itself. */
final class EditedObject implements Branch<EditedObject> {
    final ObjectPlan plan;
    final @Nullable EditedObject parent;
    final int position;

    /** Removed ones too. */
    final List<EditedObject> children = new ArrayList<>();

    /** Empty for a prefab's child that the file leaves alone; several if it overrides one in several places. */
    final List<Declaration> declarations = new ArrayList<>(1);

    private final Map<IdScope, Map<EditedObject, String>> ids = new HashMap<>(0);
    private @Nullable Draft draft;

    EditedObject(ObjectPlan plan, @Nullable EditedObject parent, int position) {
        this.plan = plan;
        this.parent = parent;
        this.position = position;
        plan.children.forEach(child -> children.add(new EditedObject(child, this, children.size())));
    }

    void declare(Declaration declaration, Draft draft) {
        declarations.add(declaration);
        this.draft = draft;
    }

    /** The object as the file's overrides see it: with the children, names and ids that it inherits. */
    Draft draft() {
        return requireNonNull(
                draft != null ? draft : requireNonNull(parent).draft().child(position));
    }

    /** Whether it comes from a prefab, and not from the file itself. */
    boolean isInherited() {
        return parent != null && parent.draft().child(position) != null;
    }

    boolean isFromPrefab() {
        return isInherited() || plan.traits.prefab() != null;
    }

    @Nullable
    String name() {
        return plan.traits.name();
    }

    /** It and its descendants, in the order they are spawned. */
    Stream<EditedObject> tree() {
        return plan.traits.removed()
                ? Stream.empty()
                : Stream.concat(Stream.of(this), children.stream().flatMap(EditedObject::tree));
    }

    /** It and its ancestors, upwards. */
    Stream<EditedObject> lineage() {
        return Stream.iterate(this, Objects::nonNull, object -> object.parent);
    }

    EditedObject ancestor(int levels) {
        return lineage().skip(levels).findFirst().orElseThrow();
    }

    EditedObject root() {
        return parent == null ? this : parent.root();
    }

    boolean has(Class<?> part) {
        return part == Transform.class
                || plan.parts.stream()
                        .map(PartPlan::type)
                        .anyMatch(type -> type != null && part.isAssignableFrom(type.javaClass()));
    }

    /** Whether one of its parts brings this one along, though no file names it. */
    boolean requires(Type<?> part) {
        List<Class<?>> brought = new ArrayList<>();
        plan.parts.stream().map(PartPlan::type).filter(Objects::nonNull).forEach(type -> brought.add(type.javaClass()));
        for (int i = 0; i < brought.size(); i++) {
            Needs.of(brought.get(i)).own().stream()
                    .filter(each -> !brought.contains(each))
                    .forEach(brought::add);
        }
        return brought.contains(part.javaClass());
    }

    boolean isWithin(EditedObject other) {
        return lineage().anyMatch(other::equals);
    }

    /** The part or singleton of a type, as all the files together have it. */
    Optional<PartPlan> part(Type<?> type) {
        return plan.parts.stream().filter(part -> type.equals(part.type())).findFirst();
    }

    /** The id of a descendant in a scope that starts at this object. */
    Optional<String> idOf(EditedObject descendant, @Nullable IdScope scope) {
        if (scope == null) {
            return Optional.empty();
        }
        return Optional.ofNullable(ids.computeIfAbsent(scope, this::idsIn).get(descendant));
    }

    private Map<EditedObject, String> idsIn(IdScope scope) {
        Map<EditedObject, String> found = new HashMap<>();
        scope.ids()
                .forEach(id -> found.putIfAbsent(requireNonNull(scope.find(id)).follow(this), id));
        return found;
    }

    /** From the root of the file, for which it is empty. */
    String path() {
        if (parent == null) {
            return "";
        }
        String name = name();
        if (name == null) {
            return "#" + (root().tree().toList().indexOf(this) - 1);
        }
        long before = parent.children.stream()
                .limit(position)
                .filter(sibling -> name.equals(sibling.name()) && !sibling.plan.traits.removed())
                .count();
        return (parent.parent == null ? "" : parent.path() + "/") + new ObjectName(name, (int) before);
    }

    @Override
    public @Nullable EditedObject child(int position) {
        EditedObject child = position < 0 || position >= children.size() ? null : children.get(position);
        return child == null || child.plan.traits.removed() ? null : child;
    }

    @Override
    public int positionOf(ObjectName name) {
        return plan.childNames().positionOf(name);
    }

    @Override
    public String suggestChild(String name) {
        return plan.childNames().suggest(name);
    }

    @Override
    public @Nullable IdScope prefabIds() {
        return plan.traits.prefabIds();
    }

    @Override
    public int serial() {
        return plan.traits.serial();
    }
}
