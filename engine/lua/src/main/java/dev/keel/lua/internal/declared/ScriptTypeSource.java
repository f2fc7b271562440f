package dev.keel.lua.internal.declared;

import static dev.keel.lua.internal.declared.Literal.error;

import dev.keel.data.Problems;
import dev.keel.reflect.Location;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.scene.Asset;
import dev.keel.scene.ProjectFiles;
import dev.keel.scene.TypeSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Gives a project the types that its Lua files declare. Each file is a module of the registry. */
public final class ScriptTypeSource implements TypeSource {
    private static final int MOST_TYPES = 2000;

    public ScriptTypeSource() {}

    @Override
    public List<Type<?>> declare(ProjectFiles files, TypeRegistry types, Problems problems) {
        Map<Asset, List<Type<?>>> byFile = new LinkedHashMap<>();
        Map<String, Location> names = new HashMap<>();
        int count = 0;
        for (Asset file : files.list(".lua")) {
            for (Declaration declaration : declarationsIn(file, files, problems)) {
                if (++count > MOST_TYPES) {
                    problems.accept(Problem.error("a project declares at most " + MOST_TYPES + " types in Lua")
                            .at(declaration.at())
                            .withFix("let objects share a type, and differ in its fields"));
                    break;
                }
                try {
                    Type<?> type = new TypeMaker(declaration, types, files, problems).make();
                    claimNames(type, declaration.arguments().get(0).at(), names, types);
                    byFile.computeIfAbsent(file, unused -> new ArrayList<>()).add(type);
                } catch (ProblemException e) {
                    e.problems().forEach(problems);
                }
            }
        }
        // Only now, so that what a file may name does not depend on the order of the files.
        byFile.forEach((file, declared) -> types.add(file.path(), declared.toArray(Type<?>[]::new)));
        return byFile.values().stream().flatMap(List::stream).toList();
    }

    private static List<Declaration> declarationsIn(Asset file, ProjectFiles files, Problems problems) {
        String text;
        try {
            text = files.find(file).map(unused -> files.readText(file)).orElse("");
        } catch (ProblemException unreadable) {
            unreadable.problems().forEach(problems);
            return List.of();
        }
        List<Declaration> kept = new ArrayList<>();
        Declaration script = null;
        for (Declaration declaration : Declaration.findAll(text, file.path(), problems)) {
            if (declaration.runs() && script != null) {
                problems.accept(Problem.error("this file declares a script already, on line "
                                + script.at().line())
                        .at(declaration.at())
                        .withFix("move it to a file of its own, or write component if it is only data"));
            } else {
                script = declaration.runs() ? declaration : script;
                kept.add(declaration);
            }
        }
        return kept;
    }

    private static void claimNames(Type<?> type, Location at, Map<String, Location> taken, TypeRegistry java) {
        List<String> names = Stream.concat(Stream.of(type.name()), type.metadata().formerNames().stream())
                .toList();
        for (String name : names) {
            if (taken.containsKey(name)) {
                throw error(at, "'" + name + "' is declared already, at " + taken.get(name), "rename one of them");
            } else if (isProjects(name, java)) {
                throw error(at, "'" + name + "' is the name of one of the project's Java types", "rename one of them");
            }
        }
        names.forEach(name -> taken.put(name, at));
    }

    /** One of Keel's own gives its name up, as it does to a Java type. */
    private static boolean isProjects(String name, TypeRegistry java) {
        try {
            return java.find(name, type -> !type.qualifiedName().startsWith("dev.keel."))
                    .isPresent();
        } catch (PathException several) {
            return true;
        }
    }
}
