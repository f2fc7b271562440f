package dev.keel.render.internal.gl;

import dev.keel.data.Resources;
import java.util.Collection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The shaders among this module's resources. They are GLSL 1.50, without the line that says so. */
public final class Glsl {
    private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");

    private Glsl() {}

    /** The text of {@code dev/keel/render/NAME}, with what it includes, after some definitions. */
    public static String source(String name, Collection<String> defines) {
        return defines.stream().map(define -> "#define " + define + "\n").collect(Collectors.joining()) + read(name);
    }

    private static String read(String name) {
        String text = Resources.text(Glsl.class, "/dev/keel/render/" + name);
        return INCLUDE.matcher(text).replaceAll(include -> Matcher.quoteReplacement(read(include.group(1))));
    }
}
