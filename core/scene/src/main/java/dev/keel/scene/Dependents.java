package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.Node;
import dev.keel.ecs.Entity;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** What in one file depends on certain objects: the references to them and the overrides of them. */
final class Dependents {
    /** What one file says of one part or owner. Only the outlined file's can be rewritten. */
    private record Source(
            EditedObject object, String path, ValueType type, EditedPart.Layer layer, Consumer<Node> rewrite) {}

    private final Outline outline;
    private final List<Source> sources = new ArrayList<>();

    Dependents(Outline outline) {
        this.outline = outline;
        outline.root.tree().forEach(this::findSources);
    }

    private void findSources(EditedObject object) {
        for (PartPlan plan : object.plan.parts) {
            Type<?> type = plan.type();
            if (type != null && !type.referenceProperties().isEmpty()) {
                EditedPart part =
                        new EditedPart(outline, object, plan.name().isEmpty() ? type.name() : plan.name(), type);
                part.read()
                        .layers()
                        .forEach(layer -> add(new Source(
                                object,
                                part.name(),
                                type.valueType(),
                                layer,
                                node -> part.replace(layer.node(), node))));
            }
        }
        PartPlan.Layer owner = object.plan.traits.owner();
        if (owner != null && owner.entry().value() instanceof Node.Text text) {
            Mentions mentions = Mentions.in(outline.project, object, owner);
            mentions.resolve(Entity.class, text.value(), problem -> {});
            add(new Source(
                    object,
                    "owner",
                    ValueType.of(Entity.class).orNull(),
                    new EditedPart.Layer(text, outline.isOwn(owner), mentions),
                    node -> outline.declare(object).put("owner", node)));
        }
    }

    private void add(Source source) {
        if (!source.layer().mentions().found().isEmpty()) {
            sources.add(source);
        }
    }

    /** The objects that these declarations of any file make. */
    Predicate<EditedObject> madeBy(List<Declaration> declarations) {
        Set<Integer> serials = declarations.stream()
                .flatMap(declaration -> outline.serialOf(declaration).stream())
                .collect(Collectors.toSet());
        return object -> object.parent != null && serials.contains(object.serial());
    }

    /** Whether the file reaches anything by the name of one of these objects. */
    boolean usesNamesOf(Predicate<EditedObject> objects) {
        return !overridesThrough(objects).isEmpty()
                || sources.stream().anyMatch(source -> source.layer().own() && mentions(source, byName(objects)));
    }

    /** Rewrites such references and overrides with ids. Those of a prefab's objects must be there already. */
    void useIdsFor(Predicate<EditedObject> objects) {
        overridesThrough(objects).forEach(Runnable::run);
        for (Source source : sources) {
            EditedPart.Layer layer = source.layer();
            if (layer.own() && mentions(source, byName(objects))) {
                source.rewrite().accept(layer.mentions().readdress(layer.node(), byName(objects), outline::addressOf));
            }
        }
    }

    /** Takes out the references that others have to these objects and their descendants. */
    void forget(Predicate<EditedObject> objects) {
        Predicate<EditedObject> going = object -> object.lineage().anyMatch(objects);
        Predicate<Mentions.Mention> toGoing = mention -> going.test(mention.target());
        for (Source source : sources) {
            if (source.layer().own() && !going.test(source.object()) && mentions(source, toGoing)) {
                source.rewrite()
                        .accept(source.layer().mentions().without(source.layer().node(), source.type(), toGoing));
            }
        }
    }

    /** For each node in which one of these objects refers to one of them, the same with other addresses. */
    IdentityHashMap<Node, Node> readdressedAmong(
            Predicate<EditedObject> objects, Function<EditedObject, String> addresses) {
        IdentityHashMap<Node, Node> nodes = new IdentityHashMap<>();
        for (Source source : sources) {
            EditedPart.Layer layer = source.layer();
            if (layer.own() && objects.test(source.object())) {
                nodes.put(
                        layer.node(),
                        layer.mentions().readdress(layer.node(), mention -> objects.test(mention.target()), addresses));
            }
        }
        return nodes;
    }

    /** Hands over each reference that the file itself has, with the object that has it. */
    void forEachOwn(BiConsumer<EditedObject, Mentions.Mention> action) {
        sources.stream()
                .filter(source -> source.layer().own())
                .forEach(source ->
                        source.layer().mentions().found().forEach(mention -> action.accept(source.object(), mention)));
    }

    /** Rewrites those that some objects have, by the very strings of their {@link Mentions.Mention#text}. */
    void rewriteOwn(Predicate<EditedObject> holders, UnaryOperator<String> texts) {
        for (Source source : sources) {
            if (source.layer().own() && holders.test(source.object())) {
                source.rewrite().accept(Mentions.mapTexts(source.layer().node(), texts));
            }
        }
    }

    /** A prefab may name an object of the scene that it is in. That is its contract with every scene, so it stays. */
    void refuseIfAPrefabNames(EditedObject object) {
        for (Source source : sources) {
            if (!source.layer().own() && mentions(source, byName(object::equals))) {
                throw refusal("a prefab refers to it by its name", source);
            }
        }
    }

    /** Refuses the removal of objects that something outside them refers to, or that this file overrides. */
    void refuseIfUsed(Predicate<EditedObject> objects, boolean ofAnotherFile) {
        Predicate<EditedObject> going = object -> object.lineage().anyMatch(objects);
        for (Source source : sources) {
            if (source.layer().own()
                    && !going.test(source.object())
                    && mentions(source, mention -> going.test(mention.target()))) {
                throw refusal("it is still referred to", source);
            }
        }
        Optional<Declaration> override = outline.root
                .tree()
                .filter(object -> ofAnotherFile && going.test(object))
                .flatMap(object -> object.declarations.stream())
                .findFirst();
        if (override.isPresent()) {
            throw new PathException(Problem.error("it is still overridden here")
                    .at(override.get().source.location())
                    .withFix("revert that first"));
        }
    }

    private static PathException refusal(String cause, Source source) {
        return new PathException(Problem.error(cause + " here")
                .at(source.layer().node().location())
                .in(PartPlanner.pathOf(source.object().path(), source.path()))
                .withFix("change that reference first"));
    }

    private static Predicate<Mentions.Mention> byName(Predicate<EditedObject> objects) {
        return mention -> mention.named().stream().anyMatch(objects);
    }

    private static boolean mentions(Source source, Predicate<Mentions.Mention> which) {
        return source.layer().mentions().found().stream().anyMatch(which);
    }

    /** For each override whose way to its object leads through one of these, what aims it anew. */
    private List<Runnable> overridesThrough(Predicate<EditedObject> objects) {
        List<Runnable> repairs = new ArrayList<>();
        findOverrides(outline.root, objects, repairs);
        return repairs;
    }

    /** Removed objects too, since their removal is an override. */
    private void findOverrides(EditedObject object, Predicate<EditedObject> objects, List<Runnable> repairs) {
        for (Declaration override : object.isInherited() ? object.declarations : List.<Declaration>of()) {
            EditedObject holder = outline.holderOf(override);
            boolean byId = override.text("override")
                    .filter(target -> Address.parse(target).names().isEmpty()
                            && holder.draft().prefabIds() != null)
                    .isPresent();
            if (!byId
                    && object.lineage()
                            .takeWhile(above -> !above.equals(holder))
                            .anyMatch(objects)) {
                repairs.add(() -> aim(override, object));
            }
        }
        object.children.forEach(child -> findOverrides(child, objects, repairs));
    }

    private void aim(Declaration override, EditedObject object) {
        Declaration holder = requireNonNull(override.parent());
        String name = override.text("override")
                .map(target -> Address.parse(target).names())
                .map(names ->
                        names.isEmpty() ? null : names.get(names.size() - 1).name())
                .orElse(object.name());
        if (override.text("override").isEmpty()) {
            // It was paired by this name, which beside "override" would rename the object.
            override.put("name", (Node) null);
        }
        outline.aim(override, object, name);
        holder.dropIfIdle();
    }
}
