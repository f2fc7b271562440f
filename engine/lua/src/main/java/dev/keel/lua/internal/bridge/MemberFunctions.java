package dev.keel.lua.internal.bridge;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Method;
import dev.keel.reflect.Parameter;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Property;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The Java half of {@code views.lua}: reads, writes and calls the members of structs. */
final class MemberFunctions {
    /** Every function is called with a place and a handle, and most with the slot of a name. */
    static final int PLACE = 1, HANDLE = 2, KEY = 3, VALUE = 4;

    private final Bridge bridge;
    private final LuaState lua;
    private final Places places;
    private final World world;

    MemberFunctions(Bridge bridge) {
        this.bridge = bridge;
        lua = bridge.lua;
        places = bridge.places;
        world = bridge.world;
        lua.define("member", this::describe);
        lua.define("no_member", this::noMember);
        lua.define("get", this::get);
        lua.define("set", this::set);
        lua.define("call", this::call);
        lua.define("names", this::names);
        lua.define("assign", () -> assign(bridge.place(), bridge.handle(), lua.value(KEY)));
        lua.define("copy", this::copy);
        lua.define("same", () -> lua.push(bridge.place().isSameAs(places.get(lua.integer(2)))));
        lua.define("describe", () -> lua.push(bridge.place().toString()));
    }

    /**
     * Gives nothing if there is no such member. Otherwise: what it is, its name's slot, and whether it is the same in every
     * view of this place; for a struct that is always there, also its own place and its kind.
     */
    private void describe() {
        Place place = bridge.place();
        long handle = bridge.handle();
        String name = lua.text(KEY);
        if (!Place.declares(place.typeWith(name, handle), name)) {
            return;
        }
        Place member = place.member(name, handle);
        ViewKind kind = ViewKind.of(member.type());
        boolean fixed = member.property != null && member.lasting && !member.mayBeUnset() && ToLua.isViewed(member);
        boolean mirrored = fixed && kind != null && kind.size > 0 && member.isPlainField();
        boolean field = member.property != null && member.property.isField() && kind == null && !member.mayBeUnset();
        lua.push(member.property == null ? "method" : mirrored ? "mirror" : fixed ? "view" : field ? "field" : "value");
        lua.push(places.slotOf(name));
        lua.push(member.lasting);
        if (fixed && kind != null) {
            lua.push(places.idOf(member));
            lua.push(kind.number);
        }
    }

    /** Raises the error for a name that is not there. Further arguments are more names to suggest. */
    private void noMember() {
        List<String> others =
                lua.valuesFrom(VALUE).stream().map(String::valueOf).toList();
        throw Place.noMember(bridge.place().actualType(bridge.handle()), lua.text(KEY), others);
    }

    private Place member(long handle) {
        return bridge.place().member(places.name(lua.integer(KEY)), handle);
    }

    private void get() {
        long handle = bridge.handle();
        bridge.toLua().pushAt(member(handle), handle);
    }

    private void set() {
        long handle = bridge.handle();
        Place member = member(handle);
        Kind kind = member.declared.kind();
        if (member.property == null) {
            throw new PathException(member + " is a method, which cannot be set");
        } else if (kind.isWholeNumber() && lua.isInteger(VALUE)) {
            member.writeLong(handle, lua.integer(VALUE));
        } else if (kind.isNumber() && lua.isNumber(VALUE)) {
            member.writeDouble(handle, lua.number(VALUE));
        } else if (kind == Kind.BOOLEAN && lua.isBoolean(VALUE)) {
            member.writeBoolean(handle, lua.bool(VALUE));
        } else {
            assign(member, handle, lua.value(VALUE));
        }
    }

    /** Writes any value. A table changes the fields that it names. */
    void assign(Place place, long handle, @Nullable Object value) {
        if (place.type().javaClass() == Signal.class) {
            throw new PathException(
                    Problem.error(place + " is a signal, which cannot be set").withFix("call its connect method"));
        }
        Object there = value instanceof LuaValue && place.hasMembers() ? place.read(handle) : null;
        if (place.steps.isEmpty()
                && there != null
                && (there instanceof Behaviour || place.root instanceof Root.Loose)) {
            merge(place, there, value);
        } else {
            place.write(
                    handle,
                    FromLua.<@Nullable Object>inside(
                            place, () -> bridge.fromLua.convert(value, place.declared, there)));
        }
    }

    /** Behaviours and services keep their identity. */
    private void merge(Place place, Object there, @Nullable Object value) {
        if (!(value instanceof LuaValue.Table table)) {
            throw new PathException(Problem.error(place + " is set with a table, not " + LuaValue.describe(value))
                    .withFix("to take another's values, use copy(...)"));
        }
        Type<?> type = place.type().type();
        type.with(there, FromLua.inside(place, () -> bridge.fromLua.changes(table, type, there)));
    }

    /** Adds a part, or changes the one that is there. */
    void setPart(Entity entity, Type<?> type, Object value) {
        Place place = places.part(type);
        if (world.has(entity, type.javaClass())) {
            assign(place, bridge.handles.of(entity), value);
        } else if (type.isAbstract()) {
            throw new PathException(type + " is abstract, so it cannot be added");
        } else if (value instanceof LuaValue.Table && !type.isComponent()) {
            Object behaviour = type.create();
            merge(place, behaviour, value);
            world.set(entity, behaviour);
        } else {
            Object part =
                    FromLua.<@Nullable Object>inside(place, () -> bridge.fromLua.convert(value, place.declared, null));
            world.set(entity, requireNonNull(part));
        }
    }

    private void call() {
        long handle = bridge.handle();
        Place member = member(handle);
        List<Method> overloads = member.methods();
        List<@Nullable Object> given = lua.valuesFrom(VALUE);
        List<Method> sameCount = overloads.size() == 1
                ? overloads
                : overloads.stream()
                        .filter(method -> method.inputs().size() == given.size())
                        .toList();
        PathException refusal = null;
        for (Method method : closestFirst(overloads, given)) {
            @Nullable Object[] arguments;
            try {
                arguments = FromLua.inside(member, () -> convertArguments(method, given));
            } catch (PathException e) {
                // Where the number of arguments says which is meant, what is wrong with them is the better message.
                if (sameCount.equals(List.of(method))) {
                    refusal = e;
                }
                continue;
            }
            pushResults(method, member.call(handle, method, arguments));
            return;
        }
        throw refusal != null ? refusal : noOverload(member, given);
    }

    /** Text, say, fits an enum and an asset too, but goes to the overload that takes text. */
    private static List<Method> closestFirst(List<Method> overloads, List<@Nullable Object> given) {
        if (overloads.size() == 1) {
            return overloads;
        }
        return overloads.stream()
                .sorted(Comparator.comparingInt(method -> distance(method.inputs(), given)))
                .toList();
    }

    private static int distance(List<Parameter> inputs, List<@Nullable Object> given) {
        int distance = inputs.size() == given.size() ? 0 : 100;
        for (int i = 0; i < Math.min(inputs.size(), given.size()); i++) {
            Kind kind = inputs.get(i).valueType().kind();
            Object value = given.get(i);
            boolean exact = value instanceof Long
                    ? kind.isWholeNumber()
                    : value instanceof Double
                            ? !kind.isWholeNumber()
                            : !(value instanceof String) || kind == Kind.STRING;
            distance += exact ? 0 : 1;
        }
        return distance;
    }

    @Nullable
    Object[] convertArguments(Method method, List<@Nullable Object> given) {
        List<Parameter> inputs = method.inputs();
        // As in Lua, an argument that is left out is nil, and a nil too many is left out.
        boolean lacking =
                inputs.stream().skip(given.size()).map(Parameter::valueType).anyMatch(MemberFunctions::needsAValue);
        if (lacking || given.stream().skip(inputs.size()).anyMatch(Objects::nonNull)) {
            throw new PathException(Problem.error("this takes %d argument%s, not %d"
                            .formatted(inputs.size(), inputs.size() == 1 ? "" : "s", given.size()))
                    .withFix("call " + method));
        }
        @Nullable Object[] arguments = new Object[inputs.size()];
        for (int i = 0; i < arguments.length; i++) {
            Parameter input = inputs.get(i);
            Object value = i < given.size() ? given.get(i) : null;
            arguments[i] = FromLua.<@Nullable Object>inside(
                    input.name(), () -> bridge.fromLua.convert(value, input.valueType(), null));
        }
        return arguments;
    }

    private static boolean needsAValue(ValueType type) {
        return !type.isNullable() && type.kind() != Kind.OPTIONAL;
    }

    private static PathException noOverload(Place member, List<@Nullable Object> given) {
        if (member.methods().isEmpty()) {
            return new PathException(member + " is not a method");
        }
        String found = given.stream().map(LuaValue::describe).collect(Collectors.joining(", ", "(", ")"));
        String offered = member.methods().stream().map(Method::toString).collect(Collectors.joining(" or "));
        return new PathException(Problem.error("no overload takes " + found)
                .in(member.toString())
                .withFix("call " + offered));
    }

    void pushResults(Method method, List<@Nullable Object> results) {
        List<ValueType> types = new ArrayList<>(method.result().stream().toList());
        method.parameters().stream()
                .filter(parameter -> parameter.direction() != Parameter.Direction.IN)
                .forEach(parameter -> types.add(parameter.valueType()));
        for (int i = 0; i < results.size(); i++) {
            lua.reserve();
            bridge.toLua().push(results.get(i), i < types.size() ? types.get(i) : null);
        }
    }

    private void names() {
        List<Property> properties = bridge.place().actualType(bridge.handle()).properties();
        bridge.toLua().push(properties.stream().map(Property::name).toList(), null);
    }

    private void copy() {
        Place place = bridge.place();
        bridge.toLua().pushCopy(place.present(bridge.handle()), place.type());
    }
}
