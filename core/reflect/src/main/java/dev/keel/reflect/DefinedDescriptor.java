package dev.keel.reflect;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The descriptor of the class that a {@link TypeDefinition} was built into. */
final class DefinedDescriptor extends Descriptor {
    record Slot(String name, ValueType type, @Nullable Object initial, Metadata metadata) {}

    record Operation(String name, @Nullable ValueType result, List<Parameter> parameters, TypeDefinition.Body body) {}

    record Outline(String name, Metadata metadata, boolean component, List<Slot> slots, List<Operation> methods) {}

    private final Outline outline;
    private final Constructor<?> constructor;
    private final Field[] fields;

    DefinedDescriptor(Outline outline, Class<?> javaClass) {
        this.outline = outline;
        fields = new Field[outline.slots().size()];
        try {
            constructor = javaClass.getDeclaredConstructor();
            constructor.setAccessible(true);
            for (int i = 0; i < fields.length; i++) {
                fields[i] = javaClass.getField(outline.slots().get(i).name());
                fields[i].setAccessible(true);
            }
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the class of " + outline.name() + " lacks a member", e);
        }
    }

    static Descriptor ofEnum(Class<?> javaClass) {
        return new Descriptor() {
            @Override
            protected void describe(TypeBuilder type) {
                type.name(javaClass.getSimpleName(), Metadata.NONE);
                for (Object constant : javaClass.getEnumConstants()) {
                    type.constant((Enum<?>) constant, Metadata.NONE);
                }
            }
        };
    }

    @Override
    protected void describe(TypeBuilder type) {
        type.name(outline.name(), outline.metadata());
        type.creatable();
        if (outline.component()) {
            type.component();
        }
        outline.slots().forEach(slot -> type.field(slot.name(), slot.type(), slot.metadata()));
        for (Operation method : outline.methods()) {
            Parameter[] parameters = method.parameters().toArray(Parameter[]::new);
            type.method(method.name(), method.result(), Metadata.NONE, parameters);
        }
    }

    @Override
    protected Object construct(@Nullable Object[] arguments) throws ReflectiveOperationException {
        Object value = constructor.newInstance();
        for (int i = 0; i < fields.length; i++) {
            fields[i].set(value, fresh(outline.slots().get(i)));
        }
        return value;
    }

    /** A plain copy would share its signals with every other value. */
    private static @Nullable Object fresh(Slot slot) {
        Object copy = Copier.copy(slot.initial(), 0);
        if (copy instanceof Signal<?>) {
            return new Signal<>();
        }
        return copy != null && slot.type().kind() == Kind.STRUCT && slot.type().mayHoldReferences()
                ? Values.mapReferences(copy, held -> held instanceof Signal<?> ? new Signal<>() : held)
                : copy;
    }

    @Override
    protected @Nullable Object get(Object target, int slot) throws IllegalAccessException {
        return fields[slot].get(target);
    }

    @Override
    protected void set(Object target, int slot, @Nullable Object value) throws IllegalAccessException {
        fields[slot].set(target, value);
    }

    @Override
    protected double getDouble(Object target, int slot) throws IllegalAccessException {
        return fields[slot].getDouble(target);
    }

    @Override
    protected void setDouble(Object target, int slot, double value) throws IllegalAccessException {
        switch (kindOf(slot)) {
            case DOUBLE -> fields[slot].setDouble(target, value);
            case FLOAT -> fields[slot].setFloat(target, (float) value);
            default -> setLong(target, slot, (long) value);
        }
    }

    @Override
    protected long getLong(Object target, int slot) throws IllegalAccessException {
        return kindOf(slot).isWholeNumber() ? fields[slot].getLong(target) : (long) getDouble(target, slot);
    }

    @Override
    protected void setLong(Object target, int slot, long value) throws IllegalAccessException {
        switch (kindOf(slot)) {
            case BYTE -> fields[slot].setByte(target, (byte) value);
            case SHORT -> fields[slot].setShort(target, (short) value);
            case INT -> fields[slot].setInt(target, (int) value);
            default -> fields[slot].setLong(target, value);
        }
    }

    private Kind kindOf(int slot) {
        return outline.slots().get(slot).type().kind();
    }

    @Override
    protected @Nullable Object invoke(
            @Nullable Object target, int slot, @Nullable Object[] arguments, boolean accepted) {
        if (!accepted) {
            return NOT_PLAIN;
        }
        Operation method = outline.methods().get(slot);
        DynamicValue self = (DynamicValue) constructor.getDeclaringClass().cast(requireNonNull(target));
        Object returned = method.body().run(self, Arrays.asList(arguments));
        return method.result() == null ? null : method.result().convert(returned);
    }
}
