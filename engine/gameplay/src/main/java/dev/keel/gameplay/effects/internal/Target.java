package dev.keel.gameplay.effects.internal;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Batch;
import dev.keel.ecs.Entity;
import dev.keel.ecs.PartAccessor;
import dev.keel.ecs.World;
import dev.keel.gameplay.effects.Tween;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.ObjectName;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Property;
import dev.keel.reflect.PropertyPath;
import dev.keel.reflect.Step;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import dev.keel.scene.ScenePaths;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;

/** What a tween's path leads to: a part of the object or of a descendant, or a singleton; and the numbers in it. */
final class Target {
    /** One number of the property, and its range. */
    record Element(Reach path, double min, double max, boolean isWhole) {}

    static final Problem NOT_FINITE = Problem.error("its value is not a finite number");

    /** Empty until {@link #learnShape}: a path into a list or a subclass has a type only in an object. */
    List<Element> elements = List.of();

    boolean isRotation;
    boolean isColor;

    /** Whether it is of the object itself, and all floats that a batch has columns for. */
    boolean hasColumns;

    private final List<ObjectName> objects;
    private final List<Step> members;
    private final String text;
    private final Reach whole;

    /** Why no tween can change it. */
    private @Nullable Problem flaw;

    /** @throws PathException if the text is no path, or leads nowhere in any object */
    Target(World world, String text) {
        PropertyPath path = PropertyPath.parse(text);
        objects = path.objects();
        members = path.members();
        this.text = text;
        Type<?> root = objects.isEmpty() ? singletonNamed(world, path.part()) : null;
        if (root != null) {
            whole = Reach.of(root, members, true);
        } else {
            PartAccessor inPart = ScenePaths.part(world, new PropertyPath(List.of(), path.part(), members).toString());
            whole = Reach.of(inPart.part(), members, false);
        }
    }

    private static @Nullable Type<?> singletonNamed(World world, String name) {
        Predicate<Type<?>> isPart = ScenePaths::isPartOrBase;
        return world.types().find(name, isPart).isPresent()
                ? null
                : world.types().find(name, isPart.negate()).orElse(null);
    }

    /** The object that has the property, or null if it or its part is missing. */
    @Nullable
    Entity holder(World world, Entity object) {
        Entity at = object;
        for (int i = 0; at != null && i < objects.size(); i++) {
            at = child(world, at, objects.get(i));
        }
        return at != null && whole.isIn(world, at) ? at : null;
    }

    private static @Nullable Entity child(World world, Entity parent, ObjectName wanted) {
        int toSkip = wanted.index();
        for (Entity child : world.children(parent)) {
            if (wanted.name().equals(world.name(child)) && toSkip-- <= 0) {
                return child;
            }
        }
        return null;
    }

    boolean isSingleton() {
        return whole.inPart() == null;
    }

    /** What to say when it has no {@link #holder}. */
    Problem absence() {
        return Problem.error("the " + (isSingleton() ? "world" : "object") + " has no '" + text + "'")
                .withFix(
                        "add the " + (isSingleton() ? "singleton" : "part or child") + ", or make the effect optional");
    }

    /**
     * Does nothing once it has succeeded.
     *
     * @throws PathException if the path leads nowhere in this holder
     */
    void learnShape(World world, Entity holder) {
        if (!elements.isEmpty() || flaw != null) {
            return;
        }
        ValueType type = whole.valueType(world, holder);
        List<Element> found = new ArrayList<>();
        if (type.kind().isNumber()) {
            found.add(element(world, holder, members));
        } else if (type.kind() == Kind.STRUCT
                && type.type().properties().stream()
                        .allMatch(field -> field.valueType().kind().isNumber())) {
            for (Property field : type.type().properties()) {
                List<Step> steps = new ArrayList<>(members);
                steps.add(new Step.Member(field.name()));
                found.add(element(world, holder, steps));
            }
            isRotation = type.javaClass() == Quaternionf.class;
            isColor = type.type().properties().stream()
                    .limit(3)
                    .map(Property::name)
                    .toList()
                    .equals(List.of("r", "g", "b"));
        }
        if (found.isEmpty()) {
            flaw = Problem.error("'" + text + "' is not a number, vector, colour or rotation")
                    .withFix("end the path at one of these");
        }
        hasColumns = objects.isEmpty() && found.stream().allMatch(element -> element.path.isFloatColumn());
        elements = found;
    }

    private Element element(World world, Entity holder, List<Step> steps) {
        Reach path = whole.to(steps);
        if (path.accessor().fields().stream().anyMatch(field -> field.metadata().isReadOnly())) {
            flaw = Problem.error("'" + text + "' is read-only").withFix("tween what it follows from");
        }
        Metadata limits = Metadata.NONE;
        if (steps.get(steps.size() - 1) instanceof Step.Member member) {
            ValueType owner = whole.to(steps.subList(0, steps.size() - 1)).valueType(world, holder);
            if (owner.kind() == Kind.STRUCT || owner.kind() == Kind.SLOT) {
                limits = owner.type()
                        .findProperty(member.name())
                        .map(Property::metadata)
                        .orElse(limits);
            }
        }
        return new Element(
                path,
                limits.min(),
                limits.max(),
                path.valueType(world, holder).kind().isWholeNumber());
    }

    /** Why a tween does not suit it, whatever the object; null if it does. */
    @Nullable
    Problem misfit(Tween tween) {
        if (flaw != null) {
            return flaw;
        }
        if (isRotation && tween.mode == Tween.Mode.MULTIPLY) {
            return Problem.error("a rotation cannot be multiplied").withFix("add degrees to it");
        }
        if (Math.max(tween.from.length, tween.to.length) > size()) {
            return Problem.error("it has more numbers than '" + text + "'").withFix("give at most " + size());
        }
        return areFinite(tween.from) && areFinite(tween.to) ? null : NOT_FINITE;
    }

    private static boolean areFinite(float[] numbers) {
        for (float number : numbers) {
            if (!Float.isFinite(number)) {
                return false;
            }
        }
        return true;
    }

    /** The column of an element, to write to, if it {@link #hasColumns}. */
    float[] column(Batch batch, int element) {
        return batch.write(requireNonNull(elements.get(element).path.inPart()), float[].class);
    }

    /** How many numbers it has, as a tween counts them: a rotation is three angles. */
    int size() {
        return isRotation ? 3 : elements.size();
    }

    /** How many of those, from the first, a tween changes. One number for all leaves a colour's opacity alone. */
    int widthOf(Tween tween) {
        int given = Math.max(tween.from.length, tween.to.length);
        return given > 1 ? Math.min(given, size()) : isColor ? 3 : size();
    }

    /** One of the numbers of a tween's {@code from} or {@code to}. */
    float numberOf(Tween tween, float[] numbers, int element) {
        if (numbers.length == 1 && (!isRotation || element == 2)) {
            return numbers[0];
        }
        return numbers.length > 1 && element < numbers.length
                ? numbers[element]
                : tween.mode == Tween.Mode.MULTIPLY ? 1 : 0;
    }
}
