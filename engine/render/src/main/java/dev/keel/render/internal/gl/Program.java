package dev.keel.render.internal.gl;

import com.jme3.renderer.Renderer;
import com.jme3.renderer.TextureUnitException;
import com.jme3.shader.Shader;
import com.jme3.shader.Uniform;
import com.jme3.shader.VarType;
import com.jme3.texture.Texture;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * A vertex and a fragment shader, and the values of their uniforms. One that the shaders lack may be set all the same.
 * A mesh's buffers arrive under jMonkeyEngine's names, such as {@code inPosition}.
 */
public final class Program {
    final Shader shader = new Shader();

    /** By texture unit. */
    private final List<String> samplers = new ArrayList<>();

    private final List<@Nullable Texture> textures = new ArrayList<>();

    /** It is compiled when first drawn with, which throws if it cannot be. */
    public Program(String name, String vertex, String fragment) {
        shader.addSource(Shader.ShaderType.Vertex, name + ".vert", vertex, "", "GLSL150");
        shader.addSource(Shader.ShaderType.Fragment, name + ".frag", fragment, "", "GLSL150");
    }

    public void set(String name, float value) {
        uniform(name).setValue(VarType.Float, Jme.number(value));
    }

    /** For an {@code int} or a {@code bool}. */
    public void setInt(String name, int value) {
        uniform(name).setValue(VarType.Int, value);
    }

    public void set(String name, boolean value) {
        setInt(name, value ? 1 : 0);
    }

    public void set(String name, float x, float y) {
        uniform(name).setValue(VarType.Vector2, new com.jme3.math.Vector2f(Jme.number(x), Jme.number(y)));
    }

    public void set(String name, Vector3fc value) {
        uniform(name).setValue(VarType.Vector3, Jme.vector(value));
    }

    public void set(String name, Vector4fc value) {
        set(name, value.x(), value.y(), value.z(), value.w());
    }

    public void set(String name, float x, float y, float z, float w) {
        uniform(name).setValue(VarType.Vector4, Jme.vector(x, y, z, w));
    }

    public void set(String name, Matrix4fc value) {
        uniform(name).setValue(VarType.Matrix4, Jme.matrix(value));
    }

    /** For an array of {@code vec4}, which must be as long each time. */
    public void set(String name, Vector4fc[] values) {
        Uniform uniform = uniform(name);
        uniform.setVector4Length(values.length);
        for (int i = 0; i < values.length; i++) {
            com.jme3.math.Vector4f value = Jme.vector(values[i].x(), values[i].y(), values[i].z(), values[i].w());
            uniform.setVector4InArray(value.x, value.y, value.z, value.w, i);
        }
    }

    /** For an array of {@code mat4}, which must be as long each time. */
    public void set(String name, Matrix4fc[] values) {
        com.jme3.math.Matrix4f[] matrices = new com.jme3.math.Matrix4f[values.length];
        for (int i = 0; i < values.length; i++) {
            matrices[i] = Jme.matrix(values[i]);
        }
        uniform(name).setValue(VarType.Matrix4Array, matrices);
    }

    /** Set every sampler in every frame, to null if it is not read: two kinds of sampler cannot share a unit. */
    public void setTexture(String name, @Nullable Texture texture) {
        int unit = samplers.indexOf(name);
        if (unit < 0) {
            setInt(name, samplers.size());
            samplers.add(name);
            textures.add(texture);
        } else {
            textures.set(unit, texture);
        }
    }

    /** The shader's own way to get one insists on a prefix to its name. */
    private Uniform uniform(String name) {
        Uniform uniform = shader.getUniformMap().get(name);
        if (uniform == null) {
            uniform = new Uniform();
            uniform.setName(name);
            shader.getUniformMap().put(name, uniform);
        }
        return uniform;
    }

    void bind(Renderer renderer) {
        try {
            for (int unit = 0; unit < textures.size(); unit++) {
                Texture texture = textures.get(unit);
                if (texture != null) {
                    renderer.setTexture(unit, texture);
                }
            }
        } catch (TextureUnitException e) {
            throw new IllegalStateException("A shader has too many samplers: " + samplers, e);
        }
        renderer.setShader(shader);
    }

    /** Binding one that has been released would upload it again. */
    void forgetTextures() {
        textures.replaceAll(unused -> null);
    }
}
