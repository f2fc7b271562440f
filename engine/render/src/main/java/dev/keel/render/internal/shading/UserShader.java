package dev.keel.render.internal.shading;

import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.gl.Compiler;
import dev.keel.render.internal.gl.Glsl;
import dev.keel.render.internal.gl.Program;
import dev.keel.scene.AssetFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A user's GLSL file, spliced into the engine's own shaders so that light, shadows and skinning still apply. */
public final class UserShader implements AutoCloseable {
    /** OpenGL promises sixteen, and the engine takes ten. */
    private static final int MOST_SAMPLERS = 6;

    private static final String SLOT = "// A material's own shader goes here.\n";

    /** As Mesa, AMD and Apple, and NVIDIA write it: {@code 0:12(5): error:}, {@code ERROR: 0:12:}, {@code 0(12) : error}. */
    private static final Pattern MESSAGE =
            Pattern.compile("\\b0[:(](\\d{1,7})\\)?(?:\\(\\d+\\))?\\s*:\\s*(?:error:\\s*)?(.*)");

    final List<ShaderText.Uniform> uniforms;

    private final RenderContext context;
    private final String path;
    private final ShaderText text;
    private final boolean movesVertices;
    private final Map<Map.Entry<String, List<String>>, Program> programs = new HashMap<>();
    private final Set<String> told = new HashSet<>();
    private boolean broken;

    private UserShader(RenderContext context, String path, ShaderText text) {
        this.context = context;
        this.path = path;
        this.text = text;
        uniforms = text.uniforms();
        movesVertices = text.has(ShaderText.VERTEX);
    }

    /** Lets the context's files be read as shaders. */
    public static void addLoader(RenderContext context) {
        context.files.addLoader(
                UserShader.class,
                new UserShader(context, "", new ShaderText("", List.of())),
                file -> read(file, context));
    }

    private static UserShader read(AssetFile file, RenderContext context) throws IOException {
        UserShader shader = new UserShader(context, file.asset().path(), ShaderFiles.read(file));
        if (!shader.movesVertices && !shader.text.has(ShaderText.SURFACE)) {
            throw new ProblemException(Problem.error("the shader has no function that the engine calls")
                    .withFix("define void surface(inout Surface s) or void vertex(inout Vertex v)"));
        }
        if (shader.uniforms.stream()
                        .filter(uniform -> uniform.type().startsWith("sampler"))
                        .count()
                > MOST_SAMPLERS) {
            throw new ProblemException(Problem.error("a shader can have " + MOST_SAMPLERS + " samplers at most"));
        }
        return shader;
    }

    public boolean movesVertices() {
        return movesVertices;
    }

    /** False once the driver has refused it. */
    public boolean compiles() {
        return !broken;
    }

    /** Spliced into the engine's program of this name. Null, after one warning, if it does not compile. */
    public @Nullable Program program(String name, List<String> defines) {
        return broken ? null : programs.computeIfAbsent(Map.entry(name, defines), unused -> compile(name, defines));
    }

    private @Nullable Program compile(String name, List<String> defines) {
        String vertex = splice(name + ".vert", defines, "OWN_VERTEX", ShaderText.VERTEX, ShaderText.SURFACE);
        String fragment = splice(name + ".frag", defines, "OWN_SURFACE", ShaderText.SURFACE, ShaderText.VERTEX);
        Compiler.Failure failure = Compiler.check(vertex, fragment).orElse(null);
        if (failure != null) {
            broken = true;
            tellOf(failure);
            return null;
        }
        return new Program(path, vertex, fragment);
    }

    private String splice(String stage, List<String> defines, String define, Pattern function, Pattern other) {
        if (!text.has(function)) {
            return Glsl.source(stage, defines);
        }
        List<String> all = new ArrayList<>(defines);
        all.add(define);
        return Glsl.source(stage, all).replace(SLOT, SLOT + text.without(other));
    }

    /** Only the first error, which the others tend to follow from. */
    private void tellOf(Compiler.Failure failure) {
        String message = failure.log()
                .lines()
                .filter(line -> line.contains("error") || line.contains("ERROR"))
                .findFirst()
                .orElse(failure.log().strip());
        Matcher parts = MESSAGE.matcher(message);
        Location place = Location.of(path);
        if (parts.find()) {
            message = parts.group(2);
            String before = failure.source().substring(0, failure.source().indexOf(SLOT) + 1);
            int line = Integer.parseInt(parts.group(1)) - (int) before.lines().count();
            // Not its column, which drivers count after they have dropped spaces.
            place = text.origin(line).orElse(place);
        }
        String hint = place.line() == 0 ? "check its braces, and rename what clashes with the engine's names" : "";
        context.world.report(Problem.warning("the shader does not compile: " + message)
                .at(place)
                .withFix(hint));
    }

    /** Warns of a uniform, the first time that it is asked to. */
    void warn(ShaderText.Uniform uniform, String cause, String fix) {
        if (told.add(cause)) {
            context.world.report(Problem.warning(cause).at(uniform.place()).withFix(fix));
        }
    }

    @Override
    public void close() {
        programs.values().forEach(context.gpu::release);
    }
}
