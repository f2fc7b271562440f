package dev.keel.reflect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The description of a type that has no class. Add it to a {@link TypeRegistry} for files to find it by name.
 *
 * <pre>{@code
 * Type<DynamicValue> purse = Type.define("Purse").property("gold", ValueType.of(int.class), 5).build();
 * DynamicValue mine = purse.create();
 * Accessor.of(purse, "gold").setLong(mine, 7);
 * assert mine.toString().equals("Purse{gold=7}");
 * }</pre>
 */
public final class TypeDefinition {
    private static final Pattern NAME = Pattern.compile("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*");

    private final String name;
    private final Map<String, Slot> properties = new LinkedHashMap<>();
    private final List<Operation> methods = new ArrayList<>();
    private Metadata metadata = Metadata.NONE;

    private record Slot(
            String name, ValueType type, @Nullable Object initial, Metadata metadata) {}

    private record Operation(String name, @Nullable ValueType result, List<Parameter> parameters, Body body) {}

    /** What a method of such a type does. */
    @FunctionalInterface
    public interface Body {
        @Nullable
        Object run(DynamicValue self, List<@Nullable Object> arguments);
    }

    TypeDefinition(String name) {
        this.name = checked(name);
    }

    private static String checked(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new PathException(Problem.error("'" + name + "' cannot stand in a path")
                    .withFix("use letters, digits and underscores"));
        }
        return name;
    }

    public TypeDefinition metadata(Metadata metadata) {
        this.metadata = metadata;
        return this;
    }

    public TypeDefinition property(String name, ValueType type, @Nullable Object initial) {
        return property(name, type, initial, Metadata.NONE);
    }

    /**
     * Adds a property. Each new value starts with its own copy of {@code initial}.
     *
     * @throws PathException if the name is taken or is none, or the initial value does not fit
     */
    public TypeDefinition property(String name, ValueType type, @Nullable Object initial, Metadata metadata) {
        Object accepted = Copier.copy(metadata.accept(initial, initial == null ? type.orNull() : type), 0);
        if (properties.putIfAbsent(checked(name), new Slot(name, type, accepted, metadata)) != null) {
            throw new PathException(this.name + " has a property '" + name + "' already");
        }
        return this;
    }

    /** Adds a method; {@code result} is null for one that returns nothing. */
    public TypeDefinition method(String name, @Nullable ValueType result, List<Parameter> parameters, Body body) {
        methods.add(new Operation(checked(name), result, List.copyOf(parameters), body));
        return this;
    }

    /** A new type each time, which later calls on this description leave as it is. */
    public Type<DynamicValue> build() {
        return new Described(name, metadata, List.copyOf(properties.values()), List.copyOf(methods)).type;
    }

    private static final class Described extends Descriptor {
        private final String name;
        private final Metadata metadata;
        private final List<Slot> slots;
        private final List<Operation> methods;
        private final Type<DynamicValue> type;

        Described(String name, Metadata metadata, List<Slot> slots, List<Operation> methods) {
            this.name = name;
            this.metadata = metadata;
            this.slots = slots;
            this.methods = methods;
            this.type = new Type<>(DynamicValue.class, this);
        }

        @Override
        protected void describe(TypeBuilder builder) {
            builder.name(name, metadata);
            builder.creatable();
            slots.forEach(slot -> builder.field(slot.name(), slot.type(), slot.metadata()));
            methods.forEach(method -> builder.method(
                    method.name(),
                    method.result(),
                    Metadata.NONE,
                    method.parameters().toArray(Parameter[]::new)));
        }

        @Override
        protected Object construct(@Nullable Object[] arguments) {
            return new DynamicValue(
                    type,
                    slots.stream()
                            .map(slot -> slot.initial() instanceof Signal<?>
                                    ? new Signal<>()
                                    : Copier.copy(slot.initial(), 0))
                            .toArray());
        }

        @Override
        protected @Nullable Object get(Object target, int slot) {
            return own(target).values[slot];
        }

        @Override
        protected void set(Object target, int slot, @Nullable Object value) {
            own(target).values[slot] = value;
        }

        @Override
        protected @Nullable Object invoke(
                @Nullable Object target, int slot, @Nullable Object[] arguments, boolean accepted) {
            if (!accepted) {
                return NOT_PLAIN;
            }
            Operation method = methods.get(slot);
            Object returned = method.body().run(own(target), Arrays.asList(arguments));
            return method.result() == null ? null : method.result().convert(returned);
        }

        private DynamicValue own(@Nullable Object target) {
            if (target instanceof DynamicValue value && value.type() == type) {
                return value;
            }
            throw new ClassCastException(target + " is not a value of " + type);
        }
    }
}
