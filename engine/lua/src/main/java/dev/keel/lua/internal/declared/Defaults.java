package dev.keel.lua.internal.declared;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.data.References;
import dev.keel.data.ValueReader;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Property;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import dev.keel.scene.Asset;
import dev.keel.scene.ProjectFiles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a default as a scene's value is read, so that it has the same forms and the same errors. */
final class Defaults implements References {
    private static final List<String> TUPLES = List.of("vec2", "vec3", "quat");
    private static final List<String> WRAPPERS = List.of("number", "integer", "boolean", "text", "asset");

    private final TypeRegistry types;
    private final ProjectFiles files;
    private final Consumer<Problem> warnings;

    Defaults(TypeRegistry types, ProjectFiles files, Consumer<Problem> warnings) {
        this.types = types;
        this.files = files;
        this.warnings = warnings;
    }

    /** Lays the literal over {@code base}, which it may change. */
    @Nullable
    Object read(Literal literal, ValueType type, @Nullable Object base) {
        Problems found = new Problems();
        Object value = new ValueReader(types, this, found).read(nodeOf(literal, type), type, base, "");
        if (found.hasErrors()) {
            throw new ProblemException(found.list());
        }
        found.list().forEach(warnings);
        return value;
    }

    /** The type, where it is known, tells whether an empty table is a list. */
    private static Node nodeOf(Literal literal, @Nullable ValueType type) {
        if (literal instanceof Literal.Plain plain) {
            return plain.value();
        } else if (literal instanceof Literal.Call call) {
            if (TUPLES.contains(call.function())) {
                return nodeOf(new Literal.Table(call.arguments(), List.of(), call.at()), null);
            } else if (WRAPPERS.contains(call.function()) && call.arguments().size() == 1) {
                return nodeOf(call.arguments().get(0), type);
            }
            throw call.mismatch("a value", "write a number, text, a table, or a vector such as vec3(0, 1, 0)");
        }
        Literal.Table table = (Literal.Table) literal;
        boolean listed =
                type != null && (type.kind() == Kind.LIST || type.kind() == Kind.SET || type.kind() == Kind.ARRAY);
        if (table.entries().isEmpty() && (listed || !table.elements().isEmpty())) {
            return new Node.Sequence(
                    table.elements().stream()
                            .map(element -> nodeOf(element, typeIn(type, "")))
                            .toList(),
                    table.at());
        }
        return Node.Mapping.of(
                table.entries().stream()
                        .map(entry -> new Node.Entry(
                                entry.key(), nodeOf(entry.value(), typeIn(type, entry.key())), entry.at()))
                        .toList(),
                table.at());
    }

    private static @Nullable ValueType typeIn(@Nullable ValueType holder, String key) {
        if (holder != null && holder.kind() == Kind.STRUCT) {
            return holder.type().findProperty(key).map(Property::valueType).orElse(null);
        }
        return holder == null || holder.contents().isEmpty() ? null : holder.element();
    }

    @Override
    public @Nullable Object resolve(Class<?> kind, String text, Consumer<Problem> problems) {
        if (text.isEmpty()) {
            return null;
        } else if (kind != Asset.class) {
            problems.accept(
                    Problem.error("a default cannot name an object").withFix("set it in the scene or the prefab"));
            return null;
        }
        Asset asset = new Asset(text);
        if (!files.has(asset)) {
            problems.accept(files.whyMissing(asset));
        }
        return asset;
    }

    @Override
    public Optional<String> nameOf(Object reference) {
        return Asset.PATHS.nameOf(reference);
    }
}
