package dev.keel.reflect;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A method of a {@link Type} that can be called by name. */
public final class Method {
    private final Descriptor descriptor;
    private final int slot;
    private final String name;
    private final boolean isStatic;
    private final @Nullable ValueType result;
    private final Metadata metadata;
    private final List<Parameter> parameters;

    Method(
            Descriptor descriptor,
            int slot,
            String name,
            boolean isStatic,
            @Nullable ValueType result,
            Metadata metadata,
            List<Parameter> parameters) {
        this.descriptor = descriptor;
        this.slot = slot;
        this.name = name;
        this.isStatic = isStatic;
        this.result = result;
        this.metadata = metadata;
        this.parameters = parameters;
    }

    public String name() {
        return name;
    }

    public boolean isStatic() {
        return isStatic;
    }

    public List<Parameter> parameters() {
        return parameters;
    }

    /** What it returns; empty for {@code void}. */
    public Optional<ValueType> result() {
        return Optional.ofNullable(result);
    }

    public Metadata metadata() {
        return metadata;
    }

    /**
     * Converts the arguments and calls the method. What the method throws passes through.
     *
     * @param target ignored by a static method
     * @throws PathException if the arguments do not fit
     */
    public @Nullable Object call(@Nullable Object target, @Nullable Object... arguments) {
        return invoke(target, accept(arguments));
    }

    /** Calls the overload that takes the arguments as they are, else the first that they convert to. */
    static @Nullable Object callBest(List<Method> overloads, @Nullable Object target, @Nullable Object[] arguments) {
        if (overloads.size() == 1) {
            return overloads.get(0).call(target, arguments);
        }
        for (Method method : overloads) {
            if (method.takesExactly(arguments)) {
                return method.call(target, arguments);
            }
        }
        for (Method method : overloads) {
            Object[] accepted;
            try {
                accepted = method.accept(arguments);
            } catch (PathException notThisOverload) {
                continue;
            }
            return method.invoke(target, accepted);
        }
        String given = Arrays.stream(arguments).map(Conversions::show).collect(joining(", ", "(", ")"));
        String offered = overloads.stream().map(Method::toString).collect(joining(" or "));
        throw new PathException(Problem.error("no overload takes " + given).withFix("call " + offered));
    }

    boolean overrides(Method other) {
        return name.equals(other.name) && parameterClasses().equals(other.parameterClasses());
    }

    private List<Class<?>> parameterClasses() {
        return parameters.stream().<Class<?>>map(p -> p.valueType().javaClass()).toList();
    }

    private boolean takesExactly(@Nullable Object[] arguments) {
        return arguments.length == parameters.size()
                && IntStream.range(0, arguments.length)
                        .allMatch(
                                i -> parameters.get(i).valueType().boxedClass().isInstance(arguments[i]));
    }

    private @Nullable Object[] accept(@Nullable Object[] arguments) {
        if (arguments.length != parameters.size()) {
            throw new PathException("%s takes %s argument%s, not %s"
                    .formatted(this, parameters.size(), parameters.size() == 1 ? "" : "s", arguments.length));
        }
        @Nullable Object[] accepted = new Object[arguments.length];
        for (int i = 0; i < accepted.length; i++) {
            Parameter parameter = parameters.get(i);
            try {
                accepted[i] = parameter.metadata().accept(arguments[i], parameter.valueType());
            } catch (PathException e) {
                throw new PathException("argument '" + parameter.name() + "' of " + name + ": "
                        + e.problem().cause());
            }
        }
        return accepted;
    }

    private @Nullable Object invoke(@Nullable Object target, @Nullable Object[] accepted) {
        try {
            return descriptor.invoke(target, slot, accepted);
        } catch (Throwable thrown) {
            throw Descriptor.unchecked(thrown);
        }
    }

    @Override
    public String toString() {
        return parameters.stream().map(Parameter::toString).collect(joining(", ", name + "(", ")"));
    }
}
