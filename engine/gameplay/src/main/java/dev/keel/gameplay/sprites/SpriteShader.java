package dev.keel.gameplay.sprites;

import dev.keel.reflect.Component;
import dev.keel.scene.Asset;
import org.jspecify.annotations.Nullable;

/** Colours the object's sprite and text with a shader, as a material does a mesh. */
@Component
public final class SpriteShader {
    /** A GLSL file that defines {@code void surface(inout Surface s)}. */
    public @Nullable Asset shader;

    /** The name of the component or singleton whose properties are the shader's uniforms. */
    public String parameters = "";

    public SpriteShader() {}

    /** With this shader and these parameters. */
    public SpriteShader(Asset shader, String parameters) {
        this.shader = shader;
        this.parameters = parameters;
    }
}
