package dev.keel.reflect;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The parameters of a method, and the turning of a caller's arguments into what the Java method takes. */
final class Signature {
    private final String name;
    private final List<Parameter> parameters;
    private final List<Parameter> inputs;

    Signature(String name, List<Parameter> parameters) {
        this.name = name;
        this.parameters = parameters;
        inputs = parameters.stream()
                .filter(parameter -> parameter.direction() != Parameter.Direction.OUT)
                .toList();
    }

    List<Parameter> parameters() {
        return parameters;
    }

    List<Parameter> inputs() {
        return inputs;
    }

    boolean hasSameClasses(Signature other) {
        return classes().equals(other.classes());
    }

    private List<Class<?>> classes() {
        return parameters.stream().<Class<?>>map(Parameter::declaredClass).toList();
    }

    /** Whether each argument already has its parameter's class. */
    boolean matchesExactly(@Nullable Object[] arguments) {
        return arguments.length == inputs.size()
                && IntStream.range(0, arguments.length)
                        .allMatch(i -> inputs.get(i).valueType().boxedClass().isInstance(arguments[i]));
    }

    /** As {@link #accept}, but arguments that an event's handler was given, holders and all, pass as they are. */
    @Nullable
    Object[] acceptWithHolders(@Nullable Object[] arguments) {
        boolean fromHandler = arguments.length == parameters.size()
                && Arrays.stream(arguments).anyMatch(Out.class::isInstance);
        return fromHandler ? arguments : accept(arguments);
    }

    /** One checked value for each parameter, with new holders for {@link Out} and {@link InOut}. */
    @Nullable
    Object[] accept(@Nullable Object[] arguments) {
        if (arguments.length != inputs.size()) {
            throw new PathException(this + " takes " + inputs.size() + (inputs.size() == 1 ? " argument" : " arguments")
                    + ", not " + arguments.length);
        }
        @Nullable Object[] accepted = new Object[parameters.size()];
        for (int i = 0, given = 0; i < accepted.length; i++) {
            Parameter parameter = parameters.get(i);
            try {
                accepted[i] = switch (parameter.direction()) {
                    case OUT -> new Out<>();
                    case IN -> parameter.metadata().accept(arguments[given++], parameter.valueType());
                    case IN_OUT ->
                        new InOut<>(
                                requireNonNull(parameter.metadata().accept(arguments[given++], parameter.valueType())));
                };
            } catch (PathException e) {
                throw new PathException("argument '" + parameter.name() + "' of " + name + ": "
                        + e.problem().cause());
            }
        }
        return accepted;
    }

    @Override
    public String toString() {
        return parameters.stream().map(Parameter::toString).collect(joining(", ", name + "(", ")"));
    }
}
