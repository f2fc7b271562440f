package dev.keel.lua.internal.declared;

import static dev.keel.lua.internal.declared.Literal.error;

import dev.keel.lua.internal.declared.Literal.Entry;
import dev.keel.lua.internal.declared.Literal.Table;
import dev.keel.reflect.Location;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeDefinition;
import dev.keel.reflect.TypeRegistry;
import dev.keel.scene.ProjectFiles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Makes the type of one declaration. */
final class TypeMaker {
    private static final int MOST_FIELDS = 200;
    private static final int LONGEST_NAME = 50;
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{Mn}\\p{Mc}\\p{Nd}_]*");

    private final Declaration declaration;
    private final Helpers helpers;
    private int fields;

    TypeMaker(Declaration declaration, TypeRegistry types, ProjectFiles files, Consumer<Problem> warnings) {
        this.declaration = declaration;
        helpers = new Helpers(
                types,
                new Defaults(types, files, warnings),
                (name, table) -> define(name, table).build());
    }

    /** Throws a {@link ProblemException} with what is wrong in each field. */
    Type<?> make() {
        List<Literal> arguments = declaration.arguments();
        String example = "write it like " + (declaration.runs() ? "script" : "component") + " \"Door\" { speed = 2 }";
        if (arguments.isEmpty() || arguments.get(0).asText().isEmpty()) {
            throw error(declaration.at(), "a type needs a name", example);
        } else if (arguments.size() > 3) {
            throw arguments.get(3).mismatch("')'", "give a name, a table of fields and a table of options, at most");
        }
        String name = checked(Options.text(arguments.get(0)), arguments.get(0).at());
        Metadata metadata =
                Options.withTooltip(Options.read(table(2, example).entries(), Options.OF_TYPE), declaration.comment());
        try {
            return define(name, table(1, example))
                    .metadata(ScriptType.mark(metadata, declaration.at().file(), declaration.runs()))
                    .component()
                    .build();
        } catch (ProblemException e) {
            throw new ProblemException(e.problems().stream()
                    .map(problem -> within(name, declaration.at(), problem))
                    .toList());
        }
    }

    private Table table(int position, String example) {
        if (position >= declaration.arguments().size()) {
            return new Table(List.of(), List.of(), declaration.at());
        }
        Literal argument = declaration.arguments().get(position);
        if (argument instanceof Table table && table.elements().isEmpty()) {
            return table;
        }
        throw argument.mismatch("a table of name = value", example);
    }

    private TypeDefinition define(String name, Table table) {
        TypeDefinition type = Type.define(name);
        Set<String> names =
                new HashSet<>(table.entries().stream().map(Entry::key).toList());
        List<Problem> problems = new ArrayList<>();
        for (Entry entry : table.entries()) {
            if (++fields > MOST_FIELDS) {
                problems.add(Problem.error("a type has at most " + MOST_FIELDS + " fields")
                        .at(entry.at())
                        .withFix("split it, or use a list or a map"));
                break;
            }
            try {
                Field field = helpers.field(entry.value(), name + "_" + checked(entry.key(), entry.at()));
                for (String former : field.metadata().formerNames()) {
                    if (!names.add(former)) {
                        throw error(entry.at(), "the former name '" + former + "' is in use", "remove it");
                    }
                }
                type.property(
                        entry.key(),
                        field.type(),
                        field.initial(),
                        Options.withTooltip(field.metadata(), entry.comment()));
            } catch (ProblemException e) {
                e.problems()
                        .forEach(problem ->
                                problems.add(within(entry.key(), entry.value().at(), problem)));
            }
        }
        if (!problems.isEmpty()) {
            throw new ProblemException(problems);
        }
        return type;
    }

    private static Problem within(String name, Location at, Problem problem) {
        String inner = problem.path();
        String path =
                inner.isEmpty() || inner.startsWith("[") || inner.startsWith(".") ? name + inner : name + "." + inner;
        return (problem.location() == null ? problem.at(at) : problem).in(path);
    }

    private static String checked(String name, Location at) {
        if (name.length() > LONGEST_NAME) {
            throw error(at, "a name has at most " + LONGEST_NAME + " characters", "shorten it");
        } else if (!NAME.matcher(name).matches()) {
            throw error(
                    at,
                    "'" + name + "' cannot be a name",
                    "use letters, digits and underscores, and start with a letter");
        }
        return name;
    }
}
