package dev.keel.cli.internal.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.keel.reflect.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/** A project's own classes, as a player gets them. */
final class GameClasses {
    private static final int CONSTANT_CLASS = 7;

    private final Jar jar;

    /** By names such as {@code game/Coin}. */
    private final Map<String, ClassReader> classes = new TreeMap<>();

    GameClasses(Jar jar) {
        this.jar = jar;
        jar.entries().forEach((file, bytes) -> {
            if (file.endsWith(".class")) {
                ClassReader reader = new ClassReader(bytes);
                classes.put(reader.getClassName(), reader);
            }
        });
    }

    /** Takes out what extends a tool, as an inspector's widget does, and warns of any other use of one. */
    void removeTools(Consumer<Problem> warnings) {
        List<String> extensions =
                classes.keySet().stream().filter(this::extendsTool).toList();
        for (String extension : extensions) {
            classes.keySet()
                    .removeIf(name -> name.equals(extension)
                            || name.equals(extension + "_Keel")
                            || name.startsWith(extension + "$"));
        }
        jar.entries().keySet().removeIf(file -> file.endsWith(".class") && !has(file.replaceFirst("\\.class$", "")));
        jar.entries().replaceAll((file, bytes) -> file.endsWith(".types") ? without(extensions, bytes) : bytes);
        classes.forEach((user, reader) -> classesNamedIn(reader).stream()
                .filter(Libraries::isOfTool)
                .findFirst()
                .map(used -> Problem.warning(
                                dotted(user) + " uses " + dotted(used) + ", which a packaged game does not have")
                        .withFix("see that this code runs only in the editor"))
                .ifPresent(warnings));
    }

    private boolean has(String name) {
        return classes.containsKey(name);
    }

    private boolean extendsTool(String name) {
        ClassReader type = classes.get(name);
        return type == null
                ? Libraries.isOfTool(name)
                : Stream.concat(Stream.of(type.getSuperName()), Stream.of(type.getInterfaces()))
                        .anyMatch(this::extendsTool);
    }

    /** An index has a line for each type, whose second word is its class. */
    private static byte[] without(List<String> removed, byte[] index) {
        return new String(index, UTF_8)
                .lines()
                .filter(line -> !removed.contains(line.split(" ", -1)[1].replace('.', '/')))
                .map(line -> line + "\n")
                .collect(joining())
                .getBytes(UTF_8);
    }

    Set<String> packagesUsed() {
        return classes.values().stream()
                .flatMap(reader -> classesNamedIn(reader).stream())
                .map(used -> dotted(used.substring(0, Math.max(0, used.lastIndexOf('/')))))
                .collect(toSet());
    }

    private static List<String> classesNamedIn(ClassReader reader) {
        List<String> names = new ArrayList<>();
        char[] buffer = new char[reader.getMaxStringLength()];
        for (int i = 1; i < reader.getItemCount(); i++) {
            int offset = reader.getItem(i);
            if (offset > 0 && reader.readByte(offset - 1) == CONSTANT_CLASS) {
                names.add(reader.readUTF8(offset, buffer).replaceFirst("^\\[+L(.*);$", "$1"));
            }
        }
        return names;
    }

    private static String dotted(String internalName) {
        return internalName.replace('/', '.');
    }
}
