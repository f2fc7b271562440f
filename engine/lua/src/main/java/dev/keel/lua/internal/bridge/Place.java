package dev.keel.lua.internal.bridge;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.PartAccessor;
import dev.keel.reflect.Accessor;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Method;
import dev.keel.reflect.Names;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Property;
import dev.keel.reflect.Step;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import java.lang.reflect.Array;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a value is: a root and the steps into it. With an object's handle, it is what a view in Lua stands for. */
final class Place {
    /** Keeps a type that holds its own kind from making lasting places without end. */
    private static final int MAX_LASTING_STEPS = 6;

    final Root root;
    final List<Step> steps;

    /** As declared, which may be optional. */
    final ValueType declared;

    /** The property that this is, if it is one. */
    final @Nullable Property property;

    /** Whether the declared types alone lead here, so that one place serves for every view of it. */
    final boolean lasting;

    /** Its number in Lua, if it is lasting and has been given one. */
    int id;

    private final Handles handles;
    private final @Nullable Place parent;
    private final Map<String, Place> children = new HashMap<>();
    private @Nullable PartAccessor inPart;
    private @Nullable Accessor inValue;

    Place(Handles handles, Root root) {
        this.handles = handles;
        this.root = root;
        parent = null;
        steps = List.of();
        declared = root.valueType();
        property = null;
        lasting = !(root instanceof Root.Held);
    }

    private Place(Place parent, Step step, ValueType declared, @Nullable Property property, boolean lasting) {
        handles = parent.handles;
        root = parent.root;
        this.parent = parent;
        steps = Stream.concat(parent.steps.stream(), Stream.of(step)).toList();
        this.declared = declared;
        this.property = property;
        this.lasting = lasting && parent.lasting && steps.size() <= MAX_LASTING_STEPS;
    }

    /** What it holds when it is set. */
    ValueType type() {
        return declared.kind() == Kind.OPTIONAL ? declared.element() : declared;
    }

    boolean mayBeUnset() {
        return declared.isNullable() || declared.kind() == Kind.OPTIONAL;
    }

    boolean hasMembers() {
        return type().kind() == Kind.STRUCT || type().kind() == Kind.SLOT;
    }

    /** Whether nothing but plain, writable fields that are always set lead here from an object's part. */
    boolean isPlainField() {
        return parent == null
                ? root instanceof Root.Part
                : property != null
                        && property.isField()
                        && !property.metadata().isReadOnly()
                        && !mayBeUnset()
                        && parent.isPlainField();
    }

    /** The type whose members it has: the declared one if that has this member, else that of the value. */
    Type<?> typeWith(String name, long handle) {
        if (!hasMembers()) {
            throw new PathException(this + " is " + type() + ", which has no '" + name + "'");
        }
        Type<?> type = type().type();
        return declares(type, name) ? type : actualType(handle);
    }

    Type<?> actualType(long handle) {
        boolean exact = parent == null
                && (!(root instanceof Root.Service) || !type().type().isAbstract());
        return exact ? type().type() : Type.findOfValue(present(handle)).orElse(type().type());
    }

    static boolean declares(Type<?> type, String name) {
        return type.findProperty(name).isPresent() || !type.methods(name).isEmpty();
    }

    /** The place of a property, or of a method to call. Throws {@link PathException} if there is neither. */
    Place member(String name, long handle) {
        Place known = children.get(name);
        if (known != null) {
            return known;
        }
        Type<?> owner = typeWith(name, handle);
        if (!declares(owner, name)) {
            throw noMember(owner, name, List.of());
        }
        Property found = owner.findProperty(name).orElse(null);
        boolean declaredHere = owner.equals(type().type());
        // A method's place has the type whose method it is.
        ValueType holds = found == null ? owner.valueType() : found.valueType();
        Place child = new Place(this, new Step.Member(name), holds, found, declaredHere);
        if (declaredHere) {
            children.put(name, child);
        }
        return child;
    }

    static PathException noMember(Type<?> owner, String name, List<String> others) {
        List<String> names = Stream.of(
                        owner.properties().stream().map(Property::name),
                        owner.methods().stream().map(Method::name),
                        others.stream())
                .flatMap(each -> each)
                .distinct()
                .toList();
        return new PathException(
                Problem.error(owner.name() + " has no member '" + name + "'").withFix(Names.suggest(name, names)));
    }

    /** The overloads that this is the place of; empty for a value. */
    List<Method> methods() {
        return property == null && !steps.isEmpty() && steps.get(steps.size() - 1) instanceof Step.Member member
                ? declared.type().methods(member.name())
                : List.of();
    }

    /** The place of a list's element, from 0, or of a map's value. */
    Place item(Step step) {
        return new Place(this, step, type().element(), null, false);
    }

    /** The value itself, which must not be changed. Null if it is not set. */
    @Nullable
    Object read(long handle) {
        Object value;
        if (root instanceof Root.Part && lasting) {
            value = inPart().peek(handles.world, handles.living(handle));
        } else if (parent == null) {
            value = ((Root.Loose) root).value(handles, handle);
        } else {
            value = stepInto(parent.present(handle), parent.type());
        }
        return value instanceof Optional<?> optional ? optional.orElse(null) : value;
    }

    Object present(long handle) {
        Object value = read(handle);
        if (value == null) {
            throw new PathException(this + " is not set");
        }
        return value;
    }

    private @Nullable Object stepInto(Object container, ValueType containerType) {
        Step step = steps.get(steps.size() - 1);
        if (property != null) {
            if (!property.owner().javaClass().isInstance(container)) {
                throw new PathException(parent + " is no longer a " + property.owner());
            }
            return property.get(container);
        } else if (container instanceof Map<?, ?> map) {
            Object key = step instanceof Step.Index index ? (Object) index.index() : ((Step.Key) step).key();
            return map.get(containerType.key().convert(key));
        }
        return elementOf(container, containerType, ((Step.Index) step).index());
    }

    /** Null past either end. */
    static @Nullable Object elementOf(Object sequence, ValueType type, long index) {
        if (sequence.getClass().isArray()) {
            return index >= 0 && index < Array.getLength(sequence) ? Array.get(sequence, (int) index) : null;
        }
        List<?> elements = sequence instanceof List<?> list ? list : type.elementsOf(sequence);
        return index >= 0 && index < elements.size() ? elements.get((int) index) : null;
    }

    void write(long handle, @Nullable Object value) {
        if (root instanceof Root.Part) {
            inPart().set(handles.world, handles.living(handle), value);
        } else {
            requireKept(handle, inValue().with(loose(handle), value));
        }
    }

    private void requireKept(long handle, Object changed) {
        if (changed instanceof Record && !changed.equals(loose(handle))) {
            if (!(root instanceof Root.Service)) {
                throw new PathException(Problem.error(this + " is read-only").withFix("change a copy(...) of it"));
            }
            handles.world.setSingleton(changed);
        }
    }

    double readDouble(long handle) {
        return root instanceof Root.Part
                ? inPart().getDouble(handles.world, handles.living(handle))
                : inValue().getDouble(loose(handle));
    }

    void writeDouble(long handle, double value) {
        if (root instanceof Root.Part) {
            inPart().setDouble(handles.world, handles.living(handle), value);
        } else {
            write(handle, value);
        }
    }

    long readLong(long handle) {
        return root instanceof Root.Part
                ? inPart().getLong(handles.world, handles.living(handle))
                : inValue().getLong(loose(handle));
    }

    void writeLong(long handle, long value) {
        if (root instanceof Root.Part) {
            inPart().setLong(handles.world, handles.living(handle), value);
        } else {
            write(handle, value);
        }
    }

    boolean readBoolean(long handle) {
        return root instanceof Root.Part
                ? inPart().getBoolean(handles.world, handles.living(handle))
                : inValue().getBoolean(loose(handle));
    }

    void writeBoolean(long handle, boolean value) {
        if (root instanceof Root.Part) {
            inPart().setBoolean(handles.world, handles.living(handle), value);
        } else {
            write(handle, value);
        }
    }

    List<@Nullable Object> call(long handle, Method method, @Nullable Object[] arguments) {
        if (method.isStatic()) {
            return method.callForResults(null, arguments);
        }
        return root instanceof Root.Part
                ? inPart().callForResults(handles.world, handles.living(handle), arguments)
                : inValue().callForResults(loose(handle), arguments);
    }

    /** A place that does not last is made anew each time that a script reaches it. */
    boolean isSameAs(Place other) {
        if (root instanceof Root.Held one && other.root instanceof Root.Held another) {
            return one.identity() == another.identity() && steps.equals(other.steps);
        }
        return root.equals(other.root) && steps.equals(other.steps);
    }

    Place parent() {
        return requireNonNull(parent);
    }

    private Object loose(long handle) {
        return ((Root.Loose) root).value(handles, handle);
    }

    private PartAccessor inPart() {
        if (inPart == null) {
            inPart = PartAccessor.of(root.valueType().type(), steps);
        }
        return inPart;
    }

    private Accessor inValue() {
        if (inValue == null) {
            inValue = Accessor.of(root.valueType().type(), steps);
        }
        return inValue;
    }

    /** The steps as a path, such as {@code shapes[0].radius}. */
    String members() {
        StringBuilder text = new StringBuilder();
        steps.forEach(text::append);
        return text.isEmpty() ? "" : text.substring(1);
    }

    /** As a script would write it, with lists counted from 1. */
    @Override
    public String toString() {
        if (parent == null) {
            return hasMembers() ? type().type().name() : "the signal";
        }
        Step step = steps.get(steps.size() - 1);
        return parent.toString()
                + (step instanceof Step.Index index && parent.type().kind() != Kind.MAP
                        ? new Step.Index(index.index() + 1)
                        : step);
    }
}
