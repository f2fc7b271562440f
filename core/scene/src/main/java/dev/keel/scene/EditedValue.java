package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.data.TextForm;
import dev.keel.data.ValueWriter;
import dev.keel.reflect.Accessor;
import dev.keel.reflect.Names;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.PropertyPath;
import dev.keel.reflect.Step;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import dev.keel.reflect.Values;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The value at a path in an outlined file, to set, revert or apply. */
final class EditedValue {
    private final Outline outline;
    private final EditedPart part;
    private final List<Step> steps;
    private final EditedPart.Reading reading;
    private final Spot whole;
    private final Accessor accessor;

    private EditedValue(EditedPart part, List<Step> steps) {
        this.outline = part.outline();
        this.part = part;
        this.steps = steps;
        reading = part.read();
        whole = Spot.of(reading.value());
        accessor = Accessor.of(whole.struct(), steps);
    }

    /** Throws {@link PathException} if the path leads nowhere. */
    static EditedValue at(Outline outline, String path) {
        Address.WithPart parsed = Address.parseWithPart(path);
        EditedObject object = outline.find(parsed.object());
        PropertyPath members =
                ScenePaths.inKeelsNames(outline.project.types(), outline.project.formats(), parsed.member());
        return new EditedValue(
                EditedPart.of(outline, object, typeOf(members.part(), outline, object)), members.members());
    }

    /** A behaviour that the object has goes by the name of its base class too. */
    static Type<?> typeOf(String name, Outline outline, EditedObject object) {
        TypeRegistry types = outline.project.types();
        boolean singleton = object.parent == null && !outline.isPrefab;
        Predicate<Type<?>> suitable = singleton
                ? type -> type.javaClass() == Stage.class
                        || (ScenePlanner.isSingleton(type)
                                && (!type.isComponent() || object.part(type).isPresent()))
                : ScenePaths::isPartOrBase;
        Type<?> named = types.find(name, suitable).orElseThrow(() -> {
            List<String> names =
                    types.types().stream().filter(suitable).map(Type::name).toList();
            String fix = singleton && Names.nearest(name, names).isEmpty()
                    ? "for a component, start with its object, as in Player/Transform.position"
                    : Names.suggest(name, names);
            return new PathException(
                    Problem.error("there is no " + (singleton ? "singleton" : "component") + " '" + name + "'")
                            .withFix(fix));
        });
        Type<?> type = object.part(named).isPresent()
                ? named
                : object.plan.parts.stream()
                        .<Type<?>>flatMap(part -> Optional.ofNullable(part.type()).stream())
                        .filter(candidate -> !candidate.isComponent() && candidate.isA(named))
                        .findFirst()
                        .orElse(named);
        if (type.isAbstract()) {
            throw new PathException("this object has no " + type);
        }
        return type;
    }

    void set(String text) {
        if (!part.exists()
                && !part.isSingleton()
                && !steps.isEmpty()
                && !part.object().requires(whole.struct())) {
            throw new PathException(Problem.error("this object has no " + part.name())
                    .withFix("add it first, by setting " + part.path() + " to {}"));
        }
        ValueType type = accessor.valueType(reading.value());
        Node node = TextForm.parse(text, type);
        Mentions mentions = new Mentions(outline.project, outline.root, outline.ids());
        check(node, type, mentions);
        write(mentions.readdress(node, outline::addressOf));
    }

    /** A warning is refused too: what a load would ignore must not be saved as if it counted. */
    private void check(Node node, ValueType type, Mentions mentions) {
        // A reading of its own, since a behaviour is changed in place.
        Object trial = part.read().value();
        Spot spot = Spot.of(trial);
        for (Step step : steps) {
            if (spot.isStruct() && spot.property(step).metadata().isState()) {
                throw new PathException("the running game computes this, so no file holds it");
            }
            spot = spot.child(step);
        }
        Problems problems = new Problems();
        Object value = mentions.reader(problems).read(node, type, spot.value(), "");
        Binding.refuseAny(problems);
        accessor.with(trial, value);
    }

    private void write(Node node) {
        Node own = part.own() instanceof Node.Null ? null : part.own();
        if (part.isStage()
                && own instanceof Node.Mapping keys
                && keys.get("gravity").isEmpty()
                && touchesGravity(node)) {
            // The default depends on the axes, and holds only while the file has no gravity at all.
            own = keys.with(
                    "gravity", new ValueWriter(Asset.PATHS).write(Stage.gravityFor(((Stage) reading.value()).up)));
        }
        part.write(PartJson.set(own, whole, steps, node, left -> inherited(steps.subList(0, steps.size() - left))));
    }

    private boolean touchesGravity(Node node) {
        return steps.isEmpty()
                ? node instanceof Node.Mapping keys && keys.get("gravity").isPresent()
                : steps.get(0).equals(new Step.Member("gravity"));
    }

    /** The list or map that is in force, in the words of the prefab that has it, so that random values stay random. */
    private Node inherited(List<Step> path) {
        Spot container = whole.at(path);
        for (int i = reading.layers().size() - 1; i >= 0; i--) {
            EditedPart.Layer layer = reading.layers().get(i);
            Node node = PartJson.find(layer.node(), whole, path);
            if (node != null) {
                PartJson.requireFixed(node);
                Object value = layer.mentions().reader(new Problems()).read(node, container.type(), null, "");
                // If not, a later layer has put another class in a slot on the way.
                if (Values.equal(value, container.value(), container.type())) {
                    return layer.mentions().readdress(node, outline::addressOf);
                }
            }
        }
        Node defaults = new ValueWriter(Asset.PATHS).withoutState().write(container.value(), container.type());
        return new Differences(outline.project.types())
                .from(new Spot(container.type(), null), defaults)
                .orElse(defaults);
    }

    boolean isOverridden() {
        requireThere();
        Node own = part.own();
        return steps.isEmpty() ? own != null : PartJson.find(own, whole, unit()) != null;
    }

    private List<Step> unit() {
        return steps.subList(0, PartJson.unitOf(whole, steps));
    }

    private void requireThere() {
        if (!steps.isEmpty()) {
            accessor.valueType(reading.value());
        }
    }

    void revert() {
        if (!isOverridden()) {
            return;
        }
        requireWholeUnit();
        Node left = PartJson.remove(part.own(), whole, steps);
        // With no field left, the entry is still what gives the object its component.
        boolean needed = !steps.isEmpty() && !part.isInherited() && !part.isAlwaysThere();
        part.write(left == null && needed ? Node.Mapping.of() : left);
    }

    private void requireWholeUnit() {
        if (unit().size() < steps.size()) {
            throw new PathException(Problem.error("a list or a map is overridden as a whole")
                    .withFix("name " + part.path()
                            + unit().stream().map(Step::toString).collect(Collectors.joining())));
        }
    }

    /** Writes the override into the outline of the nearest prefab, which it returns, and leaves this file as it is. */
    Outline copyToPrefab() {
        if (!isOverridden()) {
            throw new PathException("this file does not override the value");
        }
        requireWholeUnit();
        EditedObject instance = instance();
        Outline prefab = new Outline(outline.project, requireNonNull(instance.plan.traits.prefab()));
        EditedPart there = EditedPart.of(prefab, counterpart(part.object(), instance, prefab), whole.struct());
        if (!steps.isEmpty() && !there.exists()) {
            throw new PathException(
                    Problem.error("the prefab has no " + part.name()).withFix("apply all of " + part.path()));
        }
        Node node = requireNonNull(PartJson.find(part.own(), whole, steps));
        if (steps.isEmpty() && node instanceof Node.Null) {
            there.write(there.isInherited() ? node : null);
            return prefab;
        }
        if (!steps.isEmpty()) {
            PartJson.requireFixed(PartJson.find(part.own(), whole, steps.subList(0, steps.size() - 1)));
        }
        EditedValue target = new EditedValue(there, steps);
        target.requireThere();
        target.write(reading.layers()
                .get(reading.layers().size() - 1)
                .mentions()
                .readdress(node, object -> prefab.addressOf(counterpart(object, instance, prefab))));
        return prefab;
    }

    /** The object, or the ancestor, for which this file names the prefab that the object comes from. */
    private EditedObject instance() {
        for (EditedObject object = part.object();
                object != null;
                object = object.isInherited() ? object.parent : null) {
            if (object.declarations.stream().anyMatch(own -> own.text("prefab").isPresent())) {
                return object;
            }
        }
        throw new PathException("this object comes from no prefab");
    }

    private static EditedObject counterpart(EditedObject object, EditedObject instance, Outline prefab) {
        if (object.equals(instance)) {
            return prefab.root;
        }
        EditedObject parent = object.parent;
        EditedObject found = parent != null && object.isInherited()
                ? counterpart(parent, instance, prefab).child(object.position)
                : null;
        if (found == null || !object.isWithin(instance)) {
            throw new PathException("the value refers to '" + object.path() + "', which the prefab does not have");
        }
        return found;
    }
}
