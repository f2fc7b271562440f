package dev.keel.project;

import java.util.List;
import java.util.regex.Pattern;

/** Makes one program of a page's Java blocks: their types side by side, and their statements in a block each. */
final class SnippetProgram {
    private static final Pattern TYPE_START = Pattern.compile(
            "(@[\\w.]+(\\(.*\\))?\\s*)*((public|final|abstract|sealed) )*((class|record|enum|interface) .*)?");
    private static final List<String> PACKAGES = List.of(
            "dev.keel.reflect",
            "dev.keel.data",
            "dev.keel.ecs",
            "dev.keel.scene",
            "dev.keel.scene.snapshot",
            "dev.keel.lua",
            "dev.keel.physics",
            "dev.keel.gameplay",
            "dev.keel.gameplay.camera",
            "dev.keel.gameplay.effects",
            "dev.keel.gameplay.input",
            "dev.keel.gameplay.objects",
            "dev.keel.gameplay.sound",
            "dev.keel.gameplay.visual",
            "dev.keel.render",
            "dev.keel.piccolo",
            "dev.keel.inspector",
            "java.util");

    private final StringBuilder imports = new StringBuilder();
    private final StringBuilder types = new StringBuilder();
    private final StringBuilder statements = new StringBuilder();

    private SnippetProgram() {}

    /** The source of a class {@code Snippet} with a static method {@code run}. */
    static String of(List<String> blocks) {
        SnippetProgram program = new SnippetProgram();
        PACKAGES.forEach(name -> program.imports.append("import ").append(name).append(".*;\n"));
        program.imports.append("import org.joml.Vector3f; import org.joml.Quaternionf; import java.nio.file.Path;\n");
        blocks.forEach(program::add);
        return program.imports + program.types.toString()
                + "public class Snippet { public static void run() throws Exception {\n" + program.statements + "}}";
    }

    private void add(String block) {
        statements.append("{\n");
        int depth = 0;
        boolean inType = false;
        for (String line : block.lines().toList()) {
            if (depth == 0) {
                inType = !line.isBlank() && TYPE_START.matcher(line).matches();
            }
            StringBuilder section = line.startsWith("import ") ? imports : inType ? types : statements;
            section.append(inType && depth == 0 ? line.replace("public class", "class") : line)
                    .append('\n');
            depth += count(line, '{') - count(line, '}');
        }
        Pattern.compile("public class (\\w+)[^@]*?static void main\\(")
                .matcher(block)
                .results()
                .forEach(main -> statements.append(main.group(1)).append(".main(new String[0]);\n"));
        statements.append("}\n");
    }

    private static int count(String line, char wanted) {
        return (int) line.chars().filter(c -> c == wanted).count();
    }
}
