package dev.keel.cli.internal.packaging;

import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassReader;

/** Finds what a project's own classes need at run time. */
final class GameClasses {
    private static final int CONSTANT_CLASS = 7;

    private GameClasses() {}

    /** @throws ProblemException if a class uses a tool that a package leaves out */
    static Set<String> packagesUsedBy(Jar classes) {
        Set<String> packages = new HashSet<>();
        classes.entries().forEach((file, bytes) -> {
            if (file.endsWith(".class")) {
                ClassReader user = new ClassReader(bytes);
                for (String used : classesNamedIn(user)) {
                    refuseTool(user.getClassName(), used);
                    packages.add(dotted(used.substring(0, Math.max(0, used.lastIndexOf('/')))));
                }
            }
        });
        return packages;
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

    private static void refuseTool(String user, String used) {
        if (Libraries.TOOLS.stream().anyMatch(used::startsWith)) {
            throw new ProblemException(
                    Problem.error(dotted(user) + " uses " + dotted(used) + ", which a packaged game does not have")
                            .withFix("move that code out of src, or build the game with Maven or Gradle"));
        }
    }

    private static String dotted(String internalName) {
        return internalName.replace('/', '.');
    }
}
