package dev.keel.lua.internal.stubs;

import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Declares Piccolo's functions, each with the paths that suit it. */
final class PathStubs {
    private static final int DEEPEST_PATH = 4;

    /** The suffix of each pair of functions, and the Lua type that they read and write. */
    private static final List<Map.Entry<String, String>> FUNCTIONS = List.of(
            Map.entry("bool", "boolean"),
            Map.entry("int", "integer"),
            Map.entry("float", "number"),
            Map.entry("string", "string"));

    private final StubText text;
    private final Map<String, Set<String>> pathsBySuffix = new HashMap<>();

    PathStubs(StubText text) {
        this.text = text;
    }

    void collect(String partName, Type<?> part) {
        collect(partName.contains(".") ? '"' + partName + '"' : partName, part, 1);
    }

    private void collect(String prefix, Type<?> type, int depth) {
        type.methods().forEach(method -> add("method", prefix + "." + method.name()));
        for (Property property : type.properties()) {
            String path = prefix + "." + property.name();
            switch (property.valueType().kind()) {
                case BOOLEAN -> add("bool", path);
                case BYTE, SHORT, INT, LONG -> add("int", path);
                case FLOAT, DOUBLE -> add("float", path);
                case STRING, ENUM -> add("string", path);
                case STRUCT, SLOT -> {
                    if (depth < DEEPEST_PATH) {
                        collect(path, property.valueType().type(), depth + 1);
                    }
                }
                default -> {}
            }
        }
    }

    private void add(String suffix, String path) {
        pathsBySuffix.computeIfAbsent(suffix, unused -> new LinkedHashSet<>()).add(path);
    }

    void addFunctions() {
        for (Map.Entry<String, String> pair : FUNCTIONS) {
            String suffix = pair.getKey();
            addAlias(suffix);
            beginFunction(suffix)
                    .line("---@return " + pair.getValue())
                    .line("function get_" + suffix + "(object, path) end");
            beginFunction(suffix)
                    .line("---@param value " + pair.getValue())
                    .line("function set_" + suffix + "(object, path, value) end");
        }
        addAlias("method");
        beginFunction("method")
                .line("---@param ... any")
                .line("---@return any")
                .line("function invoke(object, path, ...) end");
    }

    /** Any text will do too: the list leaves out elements of lists and members of subtypes. */
    private void addAlias(String suffix) {
        text.line("").line("---@alias keel.path." + suffix + " string");
        pathsBySuffix.getOrDefault(suffix, Set.of()).forEach(path -> text.line("---| " + StubText.quote(path)));
    }

    private StubText beginFunction(String suffix) {
        return text.line("").line("---@param object " + LuaTypes.OBJECT).line("---@param path keel.path." + suffix);
    }
}
