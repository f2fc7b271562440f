package dev.keel.ecs.internal.storage;

import dev.keel.reflect.Reference;
import dev.keel.reflect.Type;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which columns a component class has. Every instance field is stored, whether it is reflected or not. */
public final class Layout {
    private static final Set<Class<?>> IMMUTABLE = Set.of(
            String.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class);

    /** Replaced by a generated one once it is busy. Codecs have no state that another thread could miss. */
    Codec codec;

    private final List<Leaf> leaves = new ArrayList<>();
    private final Struct root;
    private final boolean hasMutableLeaves;
    private final boolean hasNested;
    private final boolean flat;

    Layout(Class<?> component) {
        for (Field field : instanceFields(component)) {
            if (!field.trySetAccessible()) {
                Class<?> owner = field.getDeclaringClass();
                throw new IllegalArgumentException(
                        "%s cannot be stored, because the field %s.%s is closed to Keel. Fix: open the package %s in its module, or hold that class in a field"
                                .formatted(
                                        component.getSimpleName(),
                                        owner.getSimpleName(),
                                        field.getName(),
                                        owner.getPackageName()));
            }
        }
        root = flatten(component, new HashSet<>());
        hasMutableLeaves = leaves.stream().anyMatch(Leaf::mutable);
        hasNested = root.slots().stream().anyMatch(Nested.class::isInstance);
        flat = !hasMutableLeaves && !hasNested;
        codec = new ReflectiveCodec(root, generated -> codec = generated);
    }

    public Struct root() {
        return root;
    }

    /** The slot of each name in a path of fields; empty if the path goes inside a leaf, or a name is ambiguous. */
    public List<Slot> slotsAlong(List<String> names) {
        List<Slot> path = new ArrayList<>();
        List<Slot> candidates = root.slots();
        for (String name : names) {
            List<Slot> named = candidates.stream()
                    .filter(slot -> slot.field().getName().equals(name))
                    .toList();
            if (named.size() != 1) {
                return List.of();
            }
            path.add(named.get(0));
            candidates = named.get(0) instanceof Nested nested ? nested.struct().slots() : List.of();
        }
        return path;
    }

    /** A value of which storage can keep whatever it keeps by reference: the value itself if that is nothing. */
    Object detach(Object value) {
        return !flat && (hasMutableLeaves || !fits(value)) ? root.copy(value) : value;
    }

    /** Whether every value fits its columns and can be stored as it is. */
    boolean isFlat() {
        return flat;
    }

    boolean fits(Object value) {
        return !hasNested || codec.fits(value);
    }

    /** In the order of their columns. */
    List<Leaf> leaves() {
        return leaves;
    }

    /** Whether every value of a declared type can be shared instead of copied. */
    public static boolean isImmutable(Class<?> type) {
        return type.isPrimitive()
                || type.isEnum()
                || IMMUTABLE.contains(type)
                || type.isAnnotationPresent(Reference.class);
    }

    private Struct flatten(Class<?> type, Set<Class<?>> enclosing) {
        enclosing.add(type);
        List<Slot> slots = new ArrayList<>();
        for (Field field : instanceFields(type)) {
            field.setAccessible(true);
            if (!enclosing.contains(field.getType()) && holdsStruct(field)) {
                slots.add(new Nested(field, flatten(field.getType(), enclosing)));
            } else {
                Leaf leaf = new Leaf(field, leaves.size(), !isImmutable(field.getType()));
                leaves.add(leaf);
                slots.add(leaf);
            }
        }
        enclosing.remove(type);
        return new Struct(type, slots, type.isRecord() ? canonicalConstructor(type) : null);
    }

    private static boolean holdsStruct(Field field) {
        Class<?> type = field.getType();
        return !isImmutable(type)
                && !type.isArray()
                && !Modifier.isAbstract(type.getModifiers())
                && !field.getAnnotatedType().isAnnotationPresent(Nullable.class)
                && Type.find(type).isPresent()
                && instanceFields(type).stream().allMatch(Field::trySetAccessible);
    }

    static List<Field> instanceFields(Class<?> type) {
        List<Field> fields = type.getSuperclass() == null ? new ArrayList<>() : instanceFields(type.getSuperclass());
        try {
            if (type.isRecord()) {
                for (RecordComponent component : type.getRecordComponents()) {
                    fields.add(type.getDeclaredField(component.getName()));
                }
                return fields;
            }
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException(type + " lacks the field of a record component", e);
        }
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                fields.add(field);
            }
        }
        return fields;
    }

    private static Constructor<?> canonicalConstructor(Class<?> record) {
        try {
            Constructor<?> constructor = record.getDeclaredConstructor(Arrays.stream(record.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(record + " lacks its canonical constructor", e);
        }
    }
}
