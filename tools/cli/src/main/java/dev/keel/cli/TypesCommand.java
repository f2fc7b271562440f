package dev.keel.cli;

import dev.keel.data.Json;
import dev.keel.lua.LuaStubs;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.scene.Project;
import dev.keel.scene.SceneSchema;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "types",
        description = "Lists the reflected types and their members.",
        footer = {"  keel types --type Motor", "  keel types --schema > scene.schema.json"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class TypesCommand implements Runnable {
    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "PROJECT", arity = "0..1", description = "The project whose types to list.")
    @Nullable
    Path project;

    @ArgGroup
    Form form = new Form();

    static final class Form {
        @Option(names = "--type", paramLabel = "NAME", description = "Show one type, with its tooltips.")
        @Nullable
        String type;

        @Option(names = "--schema", description = "Print the JSON Schema of scene and prefab files.")
        boolean schema;

        @Option(names = "--lua", description = "Print definitions for the Lua Language Server.")
        boolean lua;
    }

    @Override
    public void run() {
        Project opened = project == null ? null : Projects.of(command).open(project);
        TypeRegistry types =
                opened == null ? TypeRegistry.load(Thread.currentThread().getContextClassLoader()) : typesOf(opened);
        PrintWriter out = command.commandLine().getOut();
        if (form.schema) {
            out.println(Json.pretty(SceneSchema.of(types)));
        } else if (form.lua) {
            out.print(opened == null ? LuaStubs.of(types) : LuaStubs.of(opened));
        } else if (form.type != null) {
            new TypePrinter(types, out, true).print(find(types, form.type));
        } else {
            TypePrinter printer = new TypePrinter(types, out, false);
            for (String module : types.modules()) {
                out.printf("# %s%n%n", module);
                types.typesOf(module).forEach(printer::print);
            }
        }
        out.flush();
    }

    private TypeRegistry typesOf(Project opened) {
        opened.declaredTypes().problems().forEach(command.commandLine().getErr()::println);
        return opened.types();
    }

    private Type<?> find(TypeRegistry types, String name) {
        try {
            return types.get(name);
        } catch (PathException e) {
            throw new ParameterException(command.commandLine(), "--type: " + e.getMessage());
        }
    }
}
