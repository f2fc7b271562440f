package dev.keel.reflect;

import dev.keel.reflect.DefinedDescriptor.Operation;
import dev.keel.reflect.DefinedDescriptor.Outline;
import dev.keel.reflect.DefinedDescriptor.Slot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The description of a type whose class is made at run time. Add the type to a {@link TypeRegistry} for files to find
 * it by name. It has at most 1,000 properties, and a name at most 1,000 characters.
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
    private static final int MOST_MEMBERS = 1000;
    private static final int LONGEST_NAME = 1000;

    private final String name;
    private final Map<String, Slot> properties = new LinkedHashMap<>();
    private final List<Operation> methods = new ArrayList<>();
    private Metadata metadata = Metadata.NONE;
    private boolean component;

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
        if (name.length() > LONGEST_NAME) {
            throw new PathException("a name has at most " + LONGEST_NAME + " characters");
        } else if (!NAME.matcher(name).matches()) {
            throw new PathException(Problem.error("'" + name + "' cannot stand in a path")
                    .withFix("use letters, digits and underscores"));
        }
        return name;
    }

    /** Gives the type itself a tooltip, former names and the like. */
    public TypeDefinition metadata(Metadata metadata) {
        this.metadata = metadata;
        return this;
    }

    /** Lets a world store its values, as {@link Component} does. */
    public TypeDefinition component() {
        component = true;
        return this;
    }

    /** Adds a property that has no metadata. */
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
        if (properties.size() == MOST_MEMBERS) {
            throw new PathException(this.name + " has more than " + MOST_MEMBERS + " properties");
        } else if (properties.putIfAbsent(checked(name), new Slot(name, type, accepted, metadata)) != null) {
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
    @SuppressWarnings("unchecked") // Its class extends DynamicValue.
    public Type<DynamicValue> build() {
        Outline outline =
                new Outline(name, metadata, component, List.copyOf(properties.values()), List.copyOf(methods));
        Map<String, Class<?>> fields = new LinkedHashMap<>();
        properties.forEach((field, slot) -> fields.put(field, slot.type().javaClass()));
        return (Type<DynamicValue>)
                Type.of(DefinedClasses.withFields(name, fields, made -> new DefinedDescriptor(outline, made)));
    }

    static Type<?> buildEnum(String name, List<String> constants) {
        if (constants.isEmpty() || constants.size() > MOST_MEMBERS) {
            throw new PathException("an enum has from 1 to " + MOST_MEMBERS + " constants");
        }
        Set<String> seen = new HashSet<>();
        for (String constant : constants) {
            if (constant.isEmpty() || constant.length() > LONGEST_NAME) {
                throw new PathException("a constant has from 1 to " + LONGEST_NAME + " characters");
            } else if (!seen.add(constant)) {
                throw new PathException("the constant '" + constant + "' is there twice");
            }
        }
        return Type.of(DefinedClasses.withConstants(checked(name), constants, DefinedDescriptor::ofEnum));
    }
}
