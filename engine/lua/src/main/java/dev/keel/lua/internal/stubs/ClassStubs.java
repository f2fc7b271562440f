package dev.keel.lua.internal.stubs;

import static dev.keel.lua.internal.stubs.StubText.isPlain;
import static dev.keel.lua.internal.stubs.StubText.member;
import static dev.keel.lua.internal.stubs.StubText.quote;
import static java.util.stream.Collectors.joining;

import dev.keel.lua.Script;
import dev.keel.lua.internal.declared.ScriptFunction;
import dev.keel.lua.internal.declared.ScriptType;
import dev.keel.reflect.Constant;
import dev.keel.reflect.Method;
import dev.keel.reflect.Parameter;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Declares reflected types: a class for each struct and part, and an alias for each enum. */
final class ClassStubs {
    private final StubText text;
    private final LuaTypes names;

    ClassStubs(StubText text, LuaTypes names) {
        this.text = text;
        this.names = names;
    }

    void addEnum(Type<?> type, boolean global) {
        text.line("").describe(type.metadata()).line("---@alias " + names.nameOf(type));
        for (Constant constant : type.constants()) {
            text.line("---| " + quote(constant.name())
                    + constant.metadata().tooltip().map(words -> " # " + words).orElse(""));
        }
        if (global) {
            text.line("do").describe(type.metadata()).beginClass("keel.enum." + type.name());
            type.constants()
                    .forEach(constant ->
                            text.describe(constant.metadata()).field(constant.name(), quote(constant.name())));
            text.line(type.name() + " = class").line("end");
        }
    }

    /** A service is a global too. The functions are those of the type's script. */
    void addClass(Type<?> type, String name, boolean service, List<ScriptFunction> functions) {
        String parents = Stream.concat(type.base().stream(), type.interfaces().stream())
                .map(names::nameOf)
                .collect(joining(", "));
        text.line("").line("do").describe(type.metadata());
        text.beginClass(name + (parents.isEmpty() ? "" : ": " + parents), annotationsOf(type, name));
        type.properties()
                .forEach(property ->
                        text.describe(property.metadata()).field(property.name(), names.of(property.valueType())));
        // Where they share a name, a script gets the property.
        type.methods().stream()
                .filter(method -> type.findProperty(method.name()).isEmpty())
                .forEach(this::addMethod);
        functions.stream()
                .filter(function -> type.findProperty(function.name()).isEmpty())
                .forEach(this::addFunction);
        if (service) {
            text.line(type.name() + " = class");
        }
        text.line("end");
    }

    private static String[] annotationsOf(Type<?> type, String name) {
        if (type.javaClass() == Script.class) {
            return new String[] {"---@field [string] any The global functions of its Lua."};
        }
        // `script "Door" { ... }` calls what `script "Door"` gives.
        return ScriptType.of(type).filter(ScriptType::runs).stream()
                .map(script -> "---@overload fun(fields: table): " + name)
                .toArray(String[]::new);
    }

    private void addMethod(Method method) {
        List<String> inputs = new ArrayList<>();
        List<String> results =
                new ArrayList<>(method.result().map(names::of).stream().toList());
        text.describe(method.metadata());
        for (Parameter parameter : method.parameters()) {
            String luaType = names.of(parameter.valueType());
            if (parameter.direction() != Parameter.Direction.OUT) {
                inputs.add(addInput(parameter, luaType, inputs.size() + 1));
            }
            if (parameter.direction() != Parameter.Direction.IN) {
                results.add(luaType);
            }
        }
        results.forEach(result -> text.line("---@return " + result));
        define(method.name(), inputs);
    }

    /** Returns the name that it goes by. Text that is called {@code part} completes to the names of parts. */
    private String addInput(Parameter input, String luaType, int position) {
        String name = isPlain(input.name()) && !input.name().equals("self") ? input.name() : "argument" + position;
        text.line("---@param " + name + (luaType.endsWith("|nil") ? "? " : " ") + luaType
                + (name.equals("part") && luaType.equals("string") ? "|keel.Part" : "")
                + input.metadata().tooltip().map(words -> " # " + words).orElse(""));
        return name;
    }

    private void addFunction(ScriptFunction function) {
        text.comment(function.comment());
        function.parameters()
                .forEach(name -> text.line("---@param " + name + (name.equals("...") ? "" : "?") + " any"));
        text.line("---@return any ...");
        define(function.name(), function.parameters());
    }

    private void define(String name, List<String> inputs) {
        String list = String.join(", ", inputs);
        text.line(
                isPlain(name)
                        ? "function class:" + name + "(" + list + ") end"
                        : "class" + member(name) + " = function(self" + (list.isEmpty() ? "" : ", ") + list + ") end");
    }

    void addSignals() {
        names.signals.forEach((name, carried) -> text.line("")
                .line("---@class " + name)
                .line("---@field connect fun(self: " + name + ", listener: fun(value: " + carried + ")): keel.Handle")
                .line("---@field emit fun(self: " + name + ", value: " + carried + ")"));
    }
}
