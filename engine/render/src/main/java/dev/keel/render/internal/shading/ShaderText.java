package dev.keel.render.internal.shading;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A user's GLSL file, taken apart just enough to splice it into the engine's shaders. Every character keeps its place. */
final class ShaderText {
    static final Pattern VERTEX = function("vertex");
    static final Pattern SURFACE = function("surface");

    /** What the engine has declared already, and comments, in which some drivers take only ASCII. */
    private static final Pattern IGNORED =
            Pattern.compile("//[^\\n]*|/\\*(?s:.*?)(?:\\*/|\\z)|#version[^\\n]*|\\buniform\\s+float\\s+time\\s*;");

    private static final Pattern UNIFORMS =
            Pattern.compile("\\buniform\\s+(?:(?:low|medium|high)p\\s+)?(\\w+)\\s+([^;]*+)");
    private static final Pattern ARGUMENTS = Pattern.compile("\\([^()]*+\\)");
    private static final Pattern DECLARATOR = Pattern.compile("(\\w+)\\s*(\\[)?[^,=]*(=)?[^,]*");

    /** @param hasDefault whether its declaration gives it a value */
    record Uniform(String type, String name, boolean hasDefault, int line) {}

    private final String code;

    ShaderText(String text) {
        code = IGNORED.matcher(text.replace("\r\n", "\n").replace('\r', '\n'))
                .replaceAll(found -> blank(found.group()));
    }

    private static Pattern function(String name) {
        return Pattern.compile("\\bvoid\\s+" + name + "\\s*\\([^(){};]*\\)\\s*\\{");
    }

    private static String blank(String text) {
        return text.replaceAll("[^\\n]", " ");
    }

    boolean has(Pattern function) {
        return function.matcher(code).find();
    }

    int lines() {
        return lineAt(code.length());
    }

    /** For one stage, which may not know the built-in functions that the other's uses. */
    String without(Pattern function) {
        Matcher found = function.matcher(code);
        if (!found.find()) {
            return code;
        }
        int end = found.end();
        for (int depth = 1; depth > 0 && end < code.length(); end++) {
            depth += code.charAt(end) == '{' ? 1 : code.charAt(end) == '}' ? -1 : 0;
        }
        return code.substring(0, found.start()) + blank(code.substring(found.start(), end)) + code.substring(end);
    }

    List<Uniform> uniforms() {
        List<Uniform> uniforms = new ArrayList<>();
        for (MatchResult declaration : UNIFORMS.matcher(code).results().toList()) {
            String names = declaration.group(2);
            while (ARGUMENTS.matcher(names).find()) {
                names = ARGUMENTS.matcher(names).replaceAll("");
            }
            DECLARATOR
                    .matcher(names)
                    .results()
                    .forEach(name -> uniforms.add(new Uniform(
                            declaration.group(1) + (name.group(2) == null ? "" : "[]"),
                            name.group(1),
                            name.group(3) != null,
                            lineAt(declaration.start()))));
        }
        return uniforms;
    }

    private int lineAt(int position) {
        return 1 + (int) code.chars().limit(position).filter(c -> c == '\n').count();
    }
}
