package dev.keel.inspector;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.EntityMethod;
import dev.keel.ecs.World;
import dev.keel.reflect.Constant;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Type;
import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import dev.keel.scene.ProjectFiles;
import dev.keel.scene.ScenePaths;
import imgui.ImGui;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Choosers for what a value refers to or is: an object, a behaviour, a file, a method, a constant or a type. */
final class Pickers {
    private static final String NONE = "None";

    private final Panel panel;

    Pickers(Panel panel) {
        this.panel = panel;
    }

    private Chooser.Choice choice(Field field, String label, String tooltip, Supplier<@Nullable Object> value) {
        return new Chooser.Choice(label, tooltip, () -> panel.requests.set(field, value));
    }

    /** Then a search never starts with it, and Enter takes what was searched for. */
    private Stream<Chooser.Choice> withNone(Field field, String search, Stream<Chooser.Choice> others) {
        boolean offered = field.type().isNullable() && search.isEmpty();
        return offered ? Stream.concat(Stream.of(choice(field, NONE, "", () -> null)), others) : others;
    }

    private boolean box(Field field, boolean mixed, Function<Object, String> label, float width) {
        Object value = field.value();
        String empty = field.type().isNullable() ? NONE : "Choose";
        return panel.chooser.box(
                field.name(),
                mixed ? Panel.MIXED : value == null ? empty : label.apply(value),
                mixed || value == null,
                width);
    }

    void constant(Field field, float width) {
        Class<?> kind = field.type().javaClass();
        Function<Object, Metadata> metadata = value -> Type.find(kind).stream()
                .flatMap(type -> type.constants().stream())
                .filter(constant -> constant.value().equals(value))
                .map(Constant::metadata)
                .findFirst()
                .orElse(Metadata.NONE);
        Function<Object, String> given = value -> metadata.apply(value).label().orElse(((Enum<?>) value).name());
        Function<Object, String> label = value -> Arrays.stream(kind.getEnumConstants())
                        .anyMatch(other -> other != value && given.apply(other).equals(given.apply(value)))
                ? given.apply(value) + " (" + ((Enum<?>) value).name() + ")"
                : given.apply(value);
        panel.chooser.list(
                box(field, field.isMixed(), label, width),
                search -> withNone(
                        field,
                        search,
                        Arrays.stream(kind.getEnumConstants())
                                .filter(value -> Chooser.matches(label.apply(value), search))
                                .map(value -> choice(
                                        field,
                                        label.apply(value),
                                        metadata.apply(value).tooltip().orElse(""),
                                        () -> value))));
    }

    /** The class of the value in a slot. An object that has the chosen one already keeps its value. */
    void type(Field field, float width) {
        List<Type<?>> types = panel.catalog.creatable(field.type().javaClass());
        boolean mixed = !field.agreeOn(value -> value == null ? "" : Type.ofValue(value));
        panel.chooser.list(
                box(field, mixed, value -> Type.ofValue(value).name(), width),
                search -> withNone(
                        field,
                        search,
                        types.stream()
                                .filter(type -> Chooser.matches(Labels.ofType(type, types), search))
                                .map(type -> new Chooser.Choice(
                                        Labels.ofType(type, types),
                                        type.metadata().tooltip().orElse(""),
                                        () -> panel.requests.setEach(field, false, () -> {
                                            List<@Nullable Object> values = new ArrayList<>(field.values());
                                            values.replaceAll(old -> old != null
                                                            && Type.ofValue(old).equals(type)
                                                    ? old
                                                    : type.create());
                                            return values;
                                        })))));
    }

    void reference(Field field, float width) {
        Class<?> kind = field.type().javaClass();
        if (kind == Asset.class) {
            asset(field, width);
        } else if (kind == Entity.class || Behaviour.class.isAssignableFrom(kind)) {
            object(field, width);
        } else {
            ImGui.alignTextToFramePadding();
            SafeText.disabled(field.value() == null ? NONE : String.valueOf(field.value()));
        }
    }

    private void object(Field field, float width) {
        World world = field.edits().world();
        Class<?> kind = field.type().javaClass();
        Function<Entity, Object> valueFor = entity -> kind == Entity.class
                ? entity
                : Holders.behaviourOf(world, entity, kind)
                        .orElseThrow(() -> new PathException("'" + world.pathOf(entity) + "' has no " + field.type()));
        boolean clicked = box(
                field,
                field.isMixed(),
                value -> ScenePaths.references(world).nameOf(value).orElse("(destroyed)"),
                width);
        dropped(Inspector.ENTITY_PAYLOAD, Entity.class)
                .ifPresent(entity -> panel.requests.set(field, () -> valueFor.apply(entity)));
        panel.chooser.list(
                clicked,
                search -> withNone(
                        field,
                        search,
                        Holders.all(world).stream()
                                .filter(entity -> (kind == Entity.class || world.has(entity, kind))
                                        && Chooser.matches(world.pathOf(entity), search))
                                .map(entity -> choice(field, world.pathOf(entity), "", () -> valueFor.apply(entity)))));
    }

    private void asset(Field field, float width) {
        Optional<ProjectFiles> files = Project.of(field.edits().world()).map(Project::files);
        String current = field.value() instanceof Asset asset ? asset.path() : "";
        boolean clicked = box(field, field.isMixed(), Object::toString, width);
        SafeText.tooltip(current);
        dropped(Inspector.ASSET_PAYLOAD, Asset.class).ifPresent(asset -> panel.requests.set(field, () -> asset));
        panel.chooser.list(clicked, search -> {
            // A type does not say which files suit it, but those like the present one most likely do.
            String ending = current.replaceFirst("^(.*/)?[^.]*", "");
            Stream<Asset> found = files.isEmpty()
                    ? Stream.of(search).filter(typed -> !typed.isBlank()).map(Asset::new)
                    : files.get().list("").stream()
                            .filter(asset -> Chooser.matches(asset.path(), search))
                            .sorted(Comparator.comparing(
                                            (Asset asset) -> !asset.path().endsWith(ending))
                                    .thenComparing(Asset::path));
            return withNone(field, search, found.map(asset -> choice(field, asset.path(), asset.path(), () -> asset)));
        });
    }

    /** Offers the methods of every object that a signal of this type can call. */
    void listener(Field signal, float width) {
        World world = signal.edits().world();
        boolean clicked = panel.chooser.box(signal.name() + ":add", "Connect", true, width);
        panel.chooser.list(
                clicked,
                Chooser.among(() -> Holders.all(world).stream()
                        .flatMap(entity -> Holders.partTypes(world, entity).stream()
                                .flatMap(part -> part.methods().stream()
                                        .filter(method -> method.canHear(signal.type()))
                                        .map(method -> new Chooser.Choice(
                                                world.pathOf(entity) + "/" + part.name() + "." + method.name(),
                                                method.metadata().tooltip().orElse(""),
                                                () -> panel.requests.update(
                                                        signal,
                                                        old -> Containers.withLast(
                                                                old,
                                                                signal.type(),
                                                                new EntityMethod(
                                                                        world,
                                                                        entity,
                                                                        part.javaClass(),
                                                                        method.name())))))))));
    }

    private static <T> Optional<T> dropped(String payload, Class<T> kind) {
        if (!ImGui.beginDragDropTarget()) {
            return Optional.empty();
        }
        Object dropped = ImGui.acceptDragDropPayload(payload);
        ImGui.endDragDropTarget();
        return Optional.ofNullable(dropped).filter(kind::isInstance).map(kind::cast);
    }
}
