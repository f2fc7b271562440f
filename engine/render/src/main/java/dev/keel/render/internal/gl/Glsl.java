package dev.keel.render.internal.gl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Objects;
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
        try (InputStream bytes = Glsl.class.getResourceAsStream("/dev/keel/render/" + name)) {
            String text = new String(Objects.requireNonNull(bytes, name).readAllBytes(), UTF_8);
            return INCLUDE.matcher(text).replaceAll(include -> Matcher.quoteReplacement(read(include.group(1))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
