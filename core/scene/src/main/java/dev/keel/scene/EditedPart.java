package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A component of an object, or a singleton of a scene, as the outlined file has it.
 *
 * @param type null for one that this program does not know
 */
record EditedPart(
        Outline outline,
        EditedObject object,
        String name,
        @Nullable Type<?> type) {
    /** What one file says of the part, and the references in that. */
    record Layer(Node node, boolean own, Mentions mentions) {}

    /** The part's value, with the layers that made it, of which the outlined file's come last. */
    record Reading(Object value, List<Layer> layers) {}

    static EditedPart of(Outline outline, EditedObject object, Type<?> type) {
        return new EditedPart(outline, object, nameOf(type, outline.project.types()), type);
    }

    /** A type whose simple name another has taken goes by its qualified one. */
    static String nameOf(Type<?> type, TypeRegistry types) {
        boolean ownsName =
                types.isFoundBy(type.name(), type, other -> ScenePaths.isPart(other) || !ScenePaths.isPart(type));
        return ownsName ? type.name() : type.qualifiedName();
    }

    /** Also finds one that the object has, and that this program does not know. */
    static EditedPart named(Outline outline, EditedObject object, String name) {
        EditedPart unknown = new EditedPart(outline, object, name, null);
        return unknown.exists() ? unknown : of(outline, object, EditedValue.typeOf(name, outline, object));
    }

    /** The stage has its keys at the top of the file. */
    boolean isStage() {
        return type != null && type.javaClass() == Stage.class;
    }

    boolean isSingleton() {
        return object.parent == null && !outline.isPrefab;
    }

    /** Whether the object has it, by any file or none. */
    boolean exists() {
        return !layers().isEmpty() || isAlwaysThere();
    }

    boolean isAlwaysThere() {
        return isStage() || (!isSingleton() && type != null && type.javaClass() == Transform.class);
    }

    /** Whether the object would have it if the outlined file said nothing. */
    boolean isInherited() {
        return layers().stream().anyMatch(layer -> !outline.isOwn(layer));
    }

    private List<PartPlan.Layer> layers() {
        return object.plan.parts.stream()
                .filter(part -> part.key().equals(type != null ? type : name))
                .flatMap(part -> part.layers().stream())
                .toList();
    }

    /** For a part of a known type. */
    Reading read() {
        Type<?> known = requireNonNull(type);
        Object value = null;
        List<Layer> layers = new ArrayList<>();
        for (PartPlan.Layer layer : layers()) {
            Mentions mentions = Mentions.in(outline.project, object, layer);
            value = mentions.reader(new Problems()).read(layer.entry().value(), known.valueType(), value, "");
            layers.add(new Layer(layer.entry().value(), outline.isOwn(layer), mentions));
        }
        return new Reading(value != null ? value : known.create(), layers);
    }

    /** What the outlined file says: null for nothing, and JSON's null for a removal. */
    @Nullable
    Node own() {
        if (isStage()) {
            return outline.declare(object).fields();
        }
        return holder().map(declaration -> requireNonNull(entryIn(declaration)).value())
                .orElse(null);
    }

    /** Replaces {@link #own}. */
    void write(@Nullable Node node) {
        if (node == null && own() == null) {
            return;
        }
        write(holder().orElseGet(() -> outline.declare(object)), node);
    }

    /** Replaces one of the outlined file's layers, of which an object that is overridden twice has two. */
    @SuppressWarnings("ReferenceEquality") // Equal layers are still two.
    void replace(Node layer, Node node) {
        Declaration declaration = object.declarations.stream()
                .filter(own -> partsIn(own).entries().stream().anyMatch(entry -> entry.value() == layer))
                .findFirst()
                .or(this::holder)
                .orElseGet(() -> outline.declare(object));
        write(declaration, node);
    }

    private void write(Declaration declaration, @Nullable Node node) {
        if (isStage()) {
            Node.Mapping keys = node instanceof Node.Mapping mapping ? mapping : Node.Mapping.of();
            requireNonNull(type)
                    .properties()
                    .forEach(property -> declaration.put(
                            property.name(), keys.get(property.name()).orElse(null)));
            return;
        }
        Node.Entry old = entryIn(declaration);
        String key = old != null ? old.key() : name;
        Node.Mapping parts = node == null
                ? partsIn(declaration).without(key)
                : partsIn(declaration).with(key, node);
        declaration.put(listKey(), parts.entries().isEmpty() ? null : parts).dropIfIdle();
    }

    private Optional<Declaration> holder() {
        return object.declarations.stream()
                .filter(declaration -> entryIn(declaration) != null)
                .reduce((first, last) -> last);
    }

    private Node.@Nullable Entry entryIn(Declaration declaration) {
        return partsIn(declaration).entries().stream()
                .filter(entry -> entry.key().equals(name) || isOtherName(entry.key()))
                .findFirst()
                .orElse(null);
    }

    private boolean isOtherName(String key) {
        return type != null
                && outline.project
                        .types()
                        .isFoundBy(key, type, isSingleton() ? ScenePlanner::isSingleton : ScenePaths::isPart);
    }

    private Node.Mapping partsIn(Declaration declaration) {
        return (Node.Mapping) declaration.fields().get(listKey()).orElseGet(Node.Mapping::of);
    }

    private String listKey() {
        return isSingleton() ? "singletons" : Declaration.COMPONENTS;
    }

    String path() {
        return PartPlanner.pathOf(object.path(), name);
    }
}
