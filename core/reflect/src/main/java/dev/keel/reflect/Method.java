package dev.keel.reflect;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A method of a {@link Type} that can be called by name. */
public final class Method {
    enum Binding {
        INSTANCE,
        STATIC,
        EVENT
    }

    private final Descriptor descriptor;
    private final int slot;
    private final String name;
    private final Binding binding;
    private final @Nullable ValueType result;
    private final Metadata metadata;
    private final Signature signature;

    Method(
            Descriptor descriptor,
            int slot,
            String name,
            Binding binding,
            @Nullable ValueType result,
            Metadata metadata,
            Signature signature) {
        this.descriptor = descriptor;
        this.slot = slot;
        this.name = name;
        this.binding = binding;
        this.result = result;
        this.metadata = metadata;
        this.signature = signature;
    }

    /** Overloads share it. */
    public String name() {
        return name;
    }

    /** Whether it needs no target. */
    public boolean isStatic() {
        return binding == Binding.STATIC;
    }

    /** Whether it is an {@link Event}. */
    public boolean isEvent() {
        return binding == Binding.EVENT;
    }

    /** All of them, in order. See {@link #inputs}. */
    public List<Parameter> parameters() {
        return signature.parameters();
    }

    /** The parameters that a caller by name passes: all but each {@link Out}. */
    public List<Parameter> inputs() {
        return signature.inputs();
    }

    /** Whether a signal of this type can call it: it takes nothing, or only what the signal carries. */
    @Internal
    public boolean canHear(ValueType signal) {
        if (inputs().size() != 1 || signal.contents().isEmpty()) {
            return inputs().isEmpty();
        }
        ValueType wanted = inputs().get(0).valueType();
        ValueType carried = signal.element();
        return switch (wanted.kind()) {
            case BYTE, SHORT, INT, LONG -> carried.kind().isWholeNumber();
            case FLOAT, DOUBLE -> carried.kind().isNumber();
            case ENUM, STRUCT, SLOT, REFERENCE, LEAF -> wanted.javaClass().isAssignableFrom(carried.javaClass());
            default -> wanted.kind() == carried.kind();
        };
    }

    /** What it returns; empty for {@code void}. */
    public Optional<ValueType> result() {
        return Optional.ofNullable(result);
    }

    /** What its annotations and Javadoc say. */
    public Metadata metadata() {
        return metadata;
    }

    /**
     * Converts the arguments, calls the method and gives what it returns. What the method throws passes through.
     *
     * @param target ignored by a static method
     * @param arguments one for each parameter that is not an {@link Out}
     * @throws PathException if the arguments do not fit
     */
    public @Nullable Object call(@Nullable Object target, @Nullable Object... arguments) {
        Object returned = invoke(target, arguments, false);
        return returned != Descriptor.NOT_PLAIN ? returned : invoke(target, signature.accept(arguments), true);
    }

    /** As {@link #call}, but gives what it returns, unless it is void, and then each {@link Out} and {@link InOut}. */
    public List<@Nullable Object> callForResults(@Nullable Object target, @Nullable Object... arguments) {
        @Nullable Object[] accepted = signature.accept(arguments);
        Object returned = invoke(target, accepted, true);
        List<@Nullable Object> results = new ArrayList<>();
        if (result != null) {
            results.add(returned);
        }
        for (Object argument : accepted) {
            if (argument instanceof Out<?> out) {
                results.add(out.get());
            }
        }
        return results;
    }

    /**
     * Has this event of one object run the handler in place of its Java body; null brings the body back.
     *
     * @throws PathException if this is no event, or the object was made with {@code new}
     */
    public void override(Object target, @Nullable EventHandler handler) {
        if (!isEvent()) {
            throw new PathException(Problem.error(this + " is not an event").withFix("mark it @Event"));
        } else if (!(target instanceof Overrides.Holder holder)) {
            throw new PathException(
                    Problem.error("the events of this " + target.getClass().getSimpleName() + " cannot be overridden")
                            .withFix("make it with Type.create, not with new, and keep its class from being final"));
        } else {
            holder.keelOverrides()
                    .put(name, handler == null ? null : arguments -> convertResult(handler.handle(arguments)));
        }
    }

    private @Nullable Object convertResult(@Nullable Object returned) {
        try {
            return result == null ? null : result.convert(returned);
        } catch (PathException e) {
            throw new PathException("the result of " + name + ": " + e.problem().cause());
        }
    }

    /** As {@link #call}, but runs an event's Java body even if it is overridden. It takes a handler's arguments too. */
    public @Nullable Object callDefault(Object target, @Nullable Object... arguments) {
        @Nullable Object[] accepted = signature.acceptWithHolders(arguments);
        if (!(target instanceof Overrides.Holder holder)) {
            return invoke(target, accepted, true);
        }
        holder.keelOverrides().bypassOnce(isEvent() ? name : null);
        try {
            return invoke(target, accepted, true);
        } finally {
            holder.keelOverrides().bypassOnce(null);
        }
    }

    /** The overload that takes the arguments as they are, else the first that they convert to. */
    static Method best(List<Method> overloads, @Nullable Object[] arguments) {
        if (overloads.size() == 1) {
            return overloads.get(0);
        }
        return overloads.stream()
                .filter(method -> method.signature.matchesExactly(arguments))
                .findFirst()
                .or(() -> overloads.stream()
                        .filter(method -> method.takes(arguments))
                        .findFirst())
                .orElseThrow(() -> {
                    String given =
                            Arrays.stream(arguments).map(Conversions::show).collect(joining(", ", "(", ")"));
                    String offered = overloads.stream().map(Method::toString).collect(joining(" or "));
                    return new PathException(
                            Problem.error("no overload takes " + given).withFix("call " + offered));
                });
    }

    private boolean takes(@Nullable Object[] arguments) {
        try {
            signature.accept(arguments);
            return true;
        } catch (PathException doNotFit) {
            return false;
        }
    }

    /** Whether this takes the place of an inherited method. */
    boolean overrides(Method other) {
        return name.equals(other.name) && signature.hasSameClasses(other.signature);
    }

    private @Nullable Object invoke(@Nullable Object target, @Nullable Object[] arguments, boolean accepted) {
        try {
            return descriptor.invoke(target, slot, arguments, accepted);
        } catch (Throwable thrown) {
            throw Descriptor.unchecked(thrown);
        }
    }

    @Override
    public String toString() {
        return signature.toString();
    }
}
