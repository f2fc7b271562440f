package dev.keel.render.internal.shading;

import dev.keel.reflect.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A user's GLSL without its comments, taken apart just enough to splice it into the engine's shaders. */
final class ShaderText {
    static final Pattern VERTEX = function("vertex");
    static final Pattern SURFACE = function("surface");

    private static final Pattern UNIFORMS =
            Pattern.compile("\\buniform\\s+(?:(?:low|medium|high)p\\s+)?(\\w+)\\s+([^;]*+)");
    private static final Pattern ARGUMENTS = Pattern.compile("\\([^()]*+\\)");
    private static final Pattern DECLARATOR = Pattern.compile("(\\w+)\\s*(\\[)?[^,=]*(=)?[^,]*");

    /** @param hasDefault whether its declaration gives it a value */
    record Uniform(String type, String name, boolean hasDefault, Location place) {}

    private final String code;
    private final List<Location> origins;

    ShaderText(String code, List<Location> origins) {
        this.code = code;
        this.origins = origins;
    }

    private static Pattern function(String name) {
        return Pattern.compile("\\bvoid\\s+" + name + "\\s*\\([^(){};]*\\)\\s*\\{");
    }

    /** Keeps the line ends. */
    static String blank(String text) {
        return text.replaceAll("[^\\n]", " ");
    }

    boolean has(Pattern function) {
        return function.matcher(code).find();
    }

    /** Where a line, counted from 1, was written. */
    Optional<Location> origin(int line) {
        return line >= 1 && line <= origins.size() ? Optional.of(origins.get(line - 1)) : Optional.empty();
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
                            originAt(declaration.start()))));
        }
        return uniforms;
    }

    private Location originAt(int position) {
        return origins.get(
                (int) code.chars().limit(position).filter(c -> c == '\n').count());
    }
}
