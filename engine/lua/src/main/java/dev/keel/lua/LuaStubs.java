package dev.keel.lua;

import static java.util.stream.Collectors.joining;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.Method;
import dev.keel.reflect.Parameter;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a definition file for the Lua Language Server, so that an editor completes the script functions and their paths. */
public final class LuaStubs {
    private static final int DEEPEST_PATH = 4;
    private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z_]\\w*");
    private static final Set<String> KEYWORDS =
            Set.of("and", "elseif", "end", "function", "in", "local", "nil", "not", "or", "repeat", "then", "until");

    /** The suffix of each pair of script functions, and the Lua type that they read and write. */
    private static final List<Map.Entry<String, String>> FUNCTIONS = List.of(
            Map.entry("bool", "boolean"),
            Map.entry("int", "integer"),
            Map.entry("float", "number"),
            Map.entry("string", "string"));

    private final StringBuilder text = new StringBuilder();
    private final TypeRegistry types;
    private final Map<String, List<String>> pathsBySuffix = new HashMap<>();

    private LuaStubs(TypeRegistry types) {
        this.types = types;
    }

    /** The file's text. Running it does nothing. */
    public static String of(TypeRegistry types) {
        LuaStubs stubs = new LuaStubs(types);
        stubs.line("---@meta").line("-- Written by 'keel types --lua'.");
        for (Type<?> type : types.types()) {
            stubs.addClass(type);
            if (type.isComponent() || Behaviour.class.isAssignableFrom(type.javaClass())) {
                stubs.collectPaths(
                        stubs.nameOf(type).contains(".") ? '"' + type.qualifiedName() + '"' : type.name(), type, 1);
            }
        }
        stubs.addFunctions();
        return stubs.text.toString();
    }

    private void addClass(Type<?> type) {
        if (type.javaClass().isEnum()) {
            return;
        }
        String parents = Stream.concat(type.base().stream(), type.interfaces().stream())
                .map(this::nameOf)
                .collect(joining(", "));
        line("");
        type.metadata().tooltip().ifPresent(tooltip -> line("--- " + tooltip));
        line("---@class " + nameOf(type) + (parents.isEmpty() ? "" : ": " + parents));
        type.properties()
                .forEach(property -> addField(property.name(), luaType(property.valueType()), property.metadata()));
        type.methods().forEach(method -> addField(method.name(), functionType(type, method), method.metadata()));
    }

    private void addField(String name, String luaType, Metadata metadata) {
        metadata.tooltip().ifPresent(tooltip -> line("--- " + tooltip));
        line("---@field " + (isPlain(name) ? name : "[" + quote(name) + "]") + " " + luaType);
    }

    private String functionType(Type<?> owner, Method method) {
        List<String> parameters = new ArrayList<>(List.of("self: " + nameOf(owner)));
        List<String> results =
                new ArrayList<>(method.result().map(this::luaType).stream().toList());
        for (Parameter parameter : method.parameters()) {
            if (parameter.direction() != Parameter.Direction.OUT) {
                parameters.add((isPlain(parameter.name()) ? parameter.name() : "argument" + parameters.size()) + ": "
                        + luaType(parameter.valueType()));
            }
            if (parameter.direction() != Parameter.Direction.IN) {
                results.add(luaType(parameter.valueType()));
            }
        }
        return "fun(" + String.join(", ", parameters) + ")"
                + (results.isEmpty() ? "" : ": " + String.join(", ", results));
    }

    private String luaType(ValueType type) {
        String present = switch (type.kind()) {
            case BOOLEAN -> "boolean";
            case BYTE, SHORT, INT, LONG -> "integer";
            case FLOAT, DOUBLE -> "number";
            case CHAR, STRING, LEAF -> "string";
            case ENUM ->
                Stream.of(type.javaClass().getEnumConstants())
                        .map(constant -> quote(((Enum<?>) constant).name()))
                        .reduce((a, b) -> a + "|" + b)
                        .orElse("string");
            case STRUCT, SLOT -> nameOf(type.type());
            case ARRAY, LIST, SET -> grouped(luaType(type.element())) + "[]";
            case MAP -> "table<" + luaType(type.key()) + ", " + luaType(type.element()) + ">";
            case OPTIONAL -> luaType(type.element().orNull());
            case REFERENCE -> type.javaClass() == Entity.class ? "keel.Object" : "any";
        };
        return type.isNullable() && !present.endsWith("|nil") ? present + "|nil" : present;
    }

    private static String grouped(String luaType) {
        return luaType.contains("|") ? "(" + luaType + ")" : luaType;
    }

    private String nameOf(Type<?> type) {
        return types.isFoundBy(type.name(), type, any -> true) ? type.name() : type.qualifiedName();
    }

    private void collectPaths(String prefix, Type<?> type, int depth) {
        type.methods().forEach(method -> addPath("method", prefix + "." + method.name()));
        for (Property property : type.properties()) {
            String path = prefix + "." + property.name();
            switch (property.valueType().kind()) {
                case BOOLEAN -> addPath("bool", path);
                case BYTE, SHORT, INT, LONG -> addPath("int", path);
                case FLOAT, DOUBLE -> addPath("float", path);
                case STRING, ENUM -> addPath("string", path);
                case STRUCT, SLOT -> {
                    if (depth < DEEPEST_PATH) {
                        collectPaths(path, property.valueType().type(), depth + 1);
                    }
                }
                default -> {}
            }
        }
    }

    private void addPath(String suffix, String path) {
        pathsBySuffix.computeIfAbsent(suffix, unused -> new ArrayList<>()).add(path);
    }

    private void addFunctions() {
        line("").line("---@class keel.Object")
                .line("")
                .line("--- The object that owns the script.")
                .line("---@type keel.Object")
                .line("GameObject = {}");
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
        line("").line("---@alias keel.path." + suffix + " string");
        pathsBySuffix.getOrDefault(suffix, List.of()).stream().distinct().forEach(path -> line("---| " + quote(path)));
    }

    private LuaStubs beginFunction(String suffix) {
        return line("").line("---@param object keel.Object").line("---@param path keel.path." + suffix);
    }

    private static boolean isPlain(String name) {
        return PLAIN_NAME.matcher(name).matches() && !KEYWORDS.contains(name);
    }

    private static String quote(String name) {
        return name.contains("\"") ? "'" + name + "'" : '"' + name + '"';
    }

    /** A line break in a user's text would end the comment and start code. */
    private LuaStubs line(String line) {
        text.append(line.replaceAll("\\R", " ")).append('\n');
        return this;
    }
}
