package dev.keel.render.internal.gl;

import java.util.Optional;
import org.lwjgl.opengl.GL20;

/** Tries shaders that may be wrong. jMonkeyEngine would log them whole, and throw in the middle of a frame. */
public final class Compiler {
    private Compiler() {}

    /**
     * What the driver has to say.
     *
     * @param source the stage at fault as the driver counts its lines, or empty if the two do not link
     */
    public record Failure(String source, String log) {}

    public static Optional<Failure> check(String vertex, String fragment) {
        int program = GL20.glCreateProgram();
        try {
            return attach(program, GL20.GL_VERTEX_SHADER, vertex)
                    .or(() -> attach(program, GL20.GL_FRAGMENT_SHADER, fragment))
                    .or(() -> link(program));
        } finally {
            GL20.glDeleteProgram(program);
        }
    }

    private static Optional<Failure> attach(int program, int stage, String text) {
        String source = "#version 150 core\n" + text;
        int shader = GL20.glCreateShader(stage);
        GL20.glShaderSource(shader, source);
        GL20.glCompileShader(shader);
        GL20.glAttachShader(program, shader);
        boolean compiled = GL20.glGetShaderi(shader, GL20.GL_COMPILE_STATUS) != 0;
        String log = GL20.glGetShaderInfoLog(shader);
        GL20.glDeleteShader(shader);
        return compiled ? Optional.empty() : Optional.of(new Failure(source, log));
    }

    private static Optional<Failure> link(int program) {
        GL20.glLinkProgram(program);
        return GL20.glGetProgrami(program, GL20.GL_LINK_STATUS) != 0
                ? Optional.empty()
                : Optional.of(new Failure("", GL20.glGetProgramInfoLog(program)));
    }
}
