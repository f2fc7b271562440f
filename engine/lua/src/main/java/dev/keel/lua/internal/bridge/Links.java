package dev.keel.lua.internal.bridge;

import static dev.keel.lua.internal.bridge.MemberFunctions.KEY;
import static dev.keel.lua.internal.bridge.MemberFunctions.VALUE;

import dev.keel.reflect.EventHandler;
import dev.keel.reflect.Method;
import dev.keel.reflect.Out;
import dev.keel.reflect.Parameter;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Signal;
import dev.keel.reflect.ValueType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The Java half of {@code links.lua}: scripts' functions as listeners of signals and as handlers of events. */
final class Links {
    /**
     * An event that a script is handling.
     *
     * @param result empty until the script has answered
     */
    private record Answering(
            Method event, Object target, List<@Nullable Object> arguments, List<@Nullable Object> result) {}

    private final Bridge bridge;
    private final LuaState lua;

    /** What takes each link apart, by its number. */
    private final Map<Long, Runnable> undo = new HashMap<>();

    /** The link that overrides each event of an object, so that an earlier one does not take it away. */
    private final IdentityHashMap<Object, Map<String, Long>> overriding = new IdentityHashMap<>();

    private final Deque<Answering> answering = new ArrayDeque<>();

    Links(Bridge bridge) {
        this.bridge = bridge;
        lua = bridge.lua;
        lua.define("connect", this::connect);
        lua.define("emit", this::emit);
        lua.define("override", this::override);
        lua.define("answer", this::answer);
        lua.define("super", this::callJavaBody);
        lua.define("unlink", this::unlink);
    }

    @SuppressWarnings("unchecked") // What is emitted has been converted to the signal's type.
    private Signal<@Nullable Object> signal() {
        return (Signal<@Nullable Object>) bridge.place().present(bridge.handle());
    }

    private @Nullable ValueType carried() {
        return bridge.place().type().contents().stream().findFirst().orElse(null);
    }

    private void connect() {
        long link = lua.integer(KEY);
        Signal<@Nullable Object> signal = signal();
        ValueType carried = carried();
        Signal.Listener<@Nullable Object> listener =
                value -> tell(link, 1, () -> bridge.toLua().push(value, carried));
        signal.connect(listener);
        undo.put(link, () -> signal.disconnect(listener));
    }

    private void tell(long link, int arguments, Runnable pushArguments) {
        bridge.enter(() -> {
            lua.pushFunction(lua.function("links", "hear"));
            lua.push(link);
            pushArguments.run();
            lua.invoke(1 + arguments);
        });
    }

    private void emit() {
        ValueType carried = carried();
        Object given = lua.value(KEY);
        if (carried == null && given != null) {
            throw new PathException(bridge.place() + " carries no value, but was given " + LuaValue.describe(given));
        }
        Object value = carried == null
                ? null
                : FromLua.<@Nullable Object>inside(bridge.place(), () -> bridge.fromLua.convert(given, carried, null));
        if (value == null) {
            signal().emit();
        } else {
            signal().emit(value);
        }
    }

    private void override() {
        long handle = bridge.handle();
        long link = lua.integer(VALUE);
        Place member = bridge.place().member(lua.text(KEY), handle);
        Method event = member.methods().stream()
                .filter(Method::isEvent)
                .findFirst()
                .orElseThrow(
                        () -> new PathException(Problem.error(member + " is not an event, so it cannot be replaced")
                                .withFix("mark the Java method @Event")));
        Object target = member.parent().present(handle);
        event.override(target, handler(link, event, target));
        Map<String, Long> links = overriding.computeIfAbsent(target, key -> new HashMap<>());
        links.put(event.name(), link);
        undo.put(link, () -> {
            if (links.remove(event.name(), link)) {
                event.override(target, null);
            }
            if (links.isEmpty()) {
                overriding.remove(target, links);
            }
        });
    }

    private EventHandler handler(long link, Method event, Object target) {
        return arguments -> {
            Answering call = new Answering(event, target, arguments, new ArrayList<>());
            List<Integer> inputs = positionsOf(event, Parameter.Direction.OUT);
            answering.push(call);
            try {
                tell(
                        link,
                        inputs.size(),
                        () -> inputs.forEach(position -> {
                            Object argument = arguments.get(position);
                            lua.reserve();
                            bridge.toLua()
                                    .push(
                                            argument instanceof Out<?> holder ? holder.get() : argument,
                                            event.parameters().get(position).valueType());
                        }));
            } finally {
                answering.pop();
            }
            // A script that has failed leaves the event to Java.
            return call.result().isEmpty()
                    ? event.callDefault(target, arguments.toArray())
                    : call.result().get(0);
        };
    }

    /** The positions of the parameters that do not go this way. */
    private static List<Integer> positionsOf(Method method, Parameter.Direction except) {
        return IntStream.range(0, method.parameters().size())
                .filter(position -> method.parameters().get(position).direction() != except)
                .boxed()
                .toList();
    }

    /** Takes a handler's results: the event's own, then its out parameters. A wrong one is the script's error. */
    @SuppressWarnings("unchecked") // The value has been converted to the holder's type.
    private void answer() {
        Answering call = answering.element();
        Method event = call.event();
        Object result = event.result().isEmpty()
                ? null
                : converted("the result of " + event.name(), 1, event.result().get());
        int index = event.result().isEmpty() ? 1 : 2;
        for (int position : positionsOf(event, Parameter.Direction.IN)) {
            Parameter parameter = event.parameters().get(position);
            Object value = lua.value(index) == null ? null : converted(parameter.name(), index, parameter.valueType());
            if (value != null && call.arguments().get(position) instanceof Out<?> holder) {
                ((Out<Object>) holder).set(value);
            }
            index++;
        }
        call.result().add(result);
    }

    private @Nullable Object converted(String what, int index, ValueType type) {
        return FromLua.<@Nullable Object>inside(what, () -> bridge.fromLua.convert(lua.value(index), type, null));
    }

    /** With no arguments it passes on those that the event was given. */
    private void callJavaBody() {
        Answering call = answering.peek();
        if (call == null) {
            throw new PathException("super works only in a function that replaces an event, before it waits");
        }
        Method event = call.event();
        @Nullable Object[] arguments = call.arguments().toArray();
        if (lua.top() > 0) {
            @Nullable Object[] given = bridge.members.convertArguments(event, lua.valuesFrom(1));
            List<Integer> inputs = positionsOf(event, Parameter.Direction.OUT);
            for (int i = 0; i < given.length; i++) {
                arguments[inputs.get(i)] = given[i];
            }
        }
        Object returned = event.callDefault(call.target(), arguments);
        List<@Nullable Object> results = new ArrayList<>();
        event.result().ifPresent(type -> results.add(returned));
        positionsOf(event, Parameter.Direction.IN)
                .forEach(position -> results.add(arguments[position] instanceof Out<?> holder ? holder.get() : null));
        bridge.members.pushResults(event, results);
    }

    private void unlink() {
        Runnable action = undo.remove(lua.integer(1));
        if (action != null) {
            action.run();
        }
    }

    /** Leaves nothing that could call into the state. */
    void clear() {
        undo.values().forEach(Runnable::run);
        undo.clear();
    }
}
