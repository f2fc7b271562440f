package dev.keel.lua.internal.stubs;

import static dev.keel.lua.internal.stubs.StubText.isPlain;
import static dev.keel.lua.internal.stubs.StubText.quote;

import dev.keel.data.Resources;
import dev.keel.lua.internal.bridge.Faces;
import dev.keel.lua.internal.declared.ScriptFunction;
import dev.keel.reflect.Method;
import dev.keel.reflect.Property;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** The whole definition file: api.lua, which is the same for every project, and then what reflection gives. */
public final class StubFile {
    private final TypeRegistry types;
    private final Predicate<Type<?>> singletons;
    private final StubText text = new StubText();
    private final LuaTypes names;
    private final ClassStubs classes;
    private final List<Type<?>> parts;

    private StubFile(TypeRegistry types, Predicate<Type<?>> singletons) {
        this.types = types;
        this.singletons = singletons;
        names = new LuaTypes(types);
        classes = new ClassStubs(text, names);
        parts = types.types().stream().filter(LuaTypes::isPart).toList();
    }

    /** {@code functions} gives those of a type's script. */
    public static String of(
            TypeRegistry types, Predicate<Type<?>> singletons, Function<Type<?>, List<ScriptFunction>> functions) {
        StubFile file = new StubFile(types, singletons);
        Faces.all().forEach(face -> file.classes.addClass(face, face.name(), false, List.of()));
        file.addParts();
        file.addHandlers();
        file.addTypes(functions);
        file.classes.addSignals();
        file.addPaths();
        return Resources.text(StubFile.class, "api.lua") + file.text;
    }

    private void addParts() {
        text.line("").line("---@alias keel.Part");
        parts.forEach(part -> text.line("---| " + quote(names.partName(part))));
        text.line("").line("do").beginClass("keel.Parts");
        parts.forEach(part -> text.describe(part.metadata()).field(names.partName(part), names.nameOf(part)));
        text.line("end");
    }

    /** A script's {@code onContact} hears its object's signal {@code contact}. */
    private void addHandlers() {
        Set<String> declared = new HashSet<>();
        for (Type<?> part : parts) {
            for (Property signal : part.properties()) {
                String name = "on" + Character.toUpperCase(signal.name().charAt(0))
                        + signal.name().substring(1);
                if (signal.valueType().javaClass() == Signal.class && isPlain(name) && declared.add(name)) {
                    Optional<String> carried = names.carriedBy(signal.valueType());
                    text.line("").describe(signal.metadata());
                    text.comment("Define it to hear " + part.name() + "." + signal.name() + ".");
                    carried.ifPresent(luaType -> text.line("---@param value " + luaType));
                    text.line("function " + name + (carried.isPresent() ? "(value) end" : "() end"));
                }
            }
        }
    }

    private void addTypes(Function<Type<?>, List<ScriptFunction>> functions) {
        types.types().stream().filter(LuaTypes::isOffered).forEach(names::nameOf);
        while (!names.undeclared.isEmpty()) {
            Type<?> type = names.undeclared.remove();
            if (type.javaClass().isEnum()) {
                classes.addEnum(type, isGlobal(type, any -> true));
            } else {
                classes.addClass(type, names.nameOf(type), isService(type), functions.apply(type));
            }
        }
    }

    private boolean isService(Type<?> type) {
        return singletons.test(type)
                ? isGlobal(type, singletons)
                : type.methods().stream().anyMatch(Method::isStatic) && isGlobal(type, any -> true);
    }

    private boolean isGlobal(Type<?> type, Predicate<Type<?>> rivals) {
        return type.name().matches("[A-Z]\\w*") && types.isFoundBy(type.name(), type, rivals);
    }

    private void addPaths() {
        PathStubs paths = new PathStubs(text);
        parts.forEach(part -> paths.collect(names.partName(part), part));
        paths.addFunctions();
    }
}
