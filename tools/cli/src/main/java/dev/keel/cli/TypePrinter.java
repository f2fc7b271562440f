package dev.keel.cli;

import static java.util.stream.Collectors.joining;

import dev.keel.data.References;
import dev.keel.data.TextForm;
import dev.keel.ecs.Behaviour;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.Method;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import dev.keel.reflect.Values;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Prints a type for a person to read. */
final class TypePrinter {
    private static final TextForm TEXT = new TextForm(new TypeRegistry(), References.NONE);
    private static final int LONGEST_DEFAULT = 60;

    private final TypeRegistry types;
    private final PrintWriter out;
    private final boolean withTooltips;

    TypePrinter(TypeRegistry types, PrintWriter out, boolean withTooltips) {
        this.types = types;
        this.out = out;
        this.withTooltips = withTooltips;
    }

    void print(Type<?> type) {
        String supertypes = Stream.concat(type.base().stream(), type.interfaces().stream())
                .map(Type::name)
                .collect(joining(", "));
        line(
                "",
                type.name() + (supertypes.isEmpty() ? "" : " : " + supertypes) + "  (" + roleOf(type) + ", "
                        + type.qualifiedName() + ")",
                type.metadata());
        type.constants().forEach(constant -> line("  ", constant.name(), constant.metadata()));
        type.properties().forEach(property -> line("  ", property + defaultOf(property, type), property.metadata()));
        for (Method method : type.methods()) {
            String modifier = method.isStatic() ? "static " : method.isEvent() ? "event " : "";
            line(
                    "  ",
                    modifier + method.result().map(ValueType::toString).orElse("void") + " " + method,
                    method.metadata());
        }
        List<String> subtypes = !withTooltips
                ? List.of()
                : types.subtypesOf(type.javaClass()).stream()
                        .filter(other -> other != type)
                        .map(Type::name)
                        .toList();
        if (!subtypes.isEmpty()) {
            out.println("  Subtypes: " + String.join(", ", subtypes));
        }
        out.println();
    }

    private static String roleOf(Type<?> type) {
        if (type.isComponent()) {
            return "component";
        } else if (Behaviour.class.isAssignableFrom(type.javaClass())) {
            return "behaviour";
        }
        return type.javaClass().isEnum() ? "enum" : type.isAbstract() ? "abstract" : "struct";
    }

    private static String defaultOf(Property property, Type<?> owner) {
        if (owner.isAbstract() || owner.javaClass().isRecord() || property.isComputed()) {
            return "";
        }
        Object value = property.get(owner.defaultValue());
        String text = value instanceof String || property.valueType().kind() == Kind.REFERENCE
                ? Values.toString(value, property.valueType())
                : TEXT.write(value, property.valueType());
        return " = " + (text.length() > LONGEST_DEFAULT && !(value instanceof String) ? "..." : text);
    }

    private void line(String indent, String declaration, Metadata metadata) {
        List<String> notes = new ArrayList<>();
        metadata.unit().ifPresent(notes::add);
        if (Double.isFinite(metadata.min())) {
            notes.add("at least " + TEXT.write(metadata.min(), ValueType.of(double.class)));
        }
        if (Double.isFinite(metadata.max())) {
            notes.add("at most " + TEXT.write(metadata.max(), ValueType.of(double.class)));
        }
        if (metadata.isState()) {
            notes.add("state");
        }
        if (metadata.isReadOnly()) {
            notes.add("read-only");
        }
        metadata.formerNames().forEach(name -> notes.add("was " + name));
        out.println(indent + declaration + (notes.isEmpty() ? "" : "  [" + String.join(", ", notes) + "]"));
        if (withTooltips) {
            metadata.tooltip().ifPresent(tooltip -> out.println(indent + "    " + tooltip));
        }
    }
}
