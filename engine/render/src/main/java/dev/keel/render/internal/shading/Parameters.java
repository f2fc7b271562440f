package dev.keel.render.internal.shading;

import com.jme3.texture.Texture;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.visual.Color;
import dev.keel.reflect.Names;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import dev.keel.render.internal.frame.FrameView;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.gl.Program;
import dev.keel.render.internal.gl.Srgb;
import dev.keel.scene.Asset;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** Gives the uniforms of a user's shader the values of the properties of the same names. */
public final class Parameters {
    private final RenderContext context;
    private final World world;

    public Parameters(RenderContext context) {
        this.context = context;
        world = context.world;
    }

    /** Whether the type of this name is one that objects have, so that each may be drawn with other values. */
    public static boolean areOfEachObject(World world, String name) {
        return world.types().find(name).filter(Type::isComponent).isPresent();
    }

    /** From the owner's component of the named type, or else the singleton, or else the type's defaults. */
    public void apply(Program program, UserShader shader, String typeName, @Nullable Entity owner) {
        Type<?> type = world.types()
                .find(typeName)
                .filter(found -> !found.isAbstract())
                .orElse(null);
        Object values = type == null ? null : valuesOf(type, owner);
        for (ShaderText.Uniform uniform : shader.uniforms) {
            Property property =
                    type == null ? null : type.findProperty(uniform.name()).orElse(null);
            if (values != null
                    && property != null
                    && glslTypes(property.valueType()).contains(uniform.type())) {
                set(program, uniform, property.get(values));
                continue;
            }
            if (uniform.type().equals("sampler2D")) {
                program.setTexture(uniform.name(), context.textures.placeholder());
            }
            if (property != null || !uniform.hasDefault() || (type == null && !typeName.isEmpty())) {
                warn(shader, uniform, typeName, type, property);
            }
        }
    }

    private Object valuesOf(Type<?> type, @Nullable Entity owner) {
        if (owner != null && type.isComponent() && world.has(owner, type.javaClass())) {
            return world.read(owner, type.javaClass());
        }
        return world.findSingleton(type.javaClass()).<Object>map(found -> found).orElseGet(type::defaultValue);
    }

    private static void warn(
            UserShader shader,
            ShaderText.Uniform uniform,
            String typeName,
            @Nullable Type<?> type,
            @Nullable Property property) {
        String name = "'" + uniform.name() + "'";
        if (type == null) {
            shader.warn(
                    uniform,
                    typeName.isEmpty()
                            ? "nothing sets its uniforms"
                            : "there is no type '" + typeName + "' to set its uniforms",
                    "name a component or singleton as the \"parameters\" beside the shader");
        } else if (property == null) {
            shader.warn(
                    uniform,
                    type + " has no property for the uniform " + name,
                    Names.suggest(
                            uniform.name(),
                            type.properties().stream().map(Property::name).toList()));
        } else {
            List<String> fitting = glslTypes(property.valueType());
            shader.warn(
                    uniform,
                    "the uniform " + name + " is a " + uniform.type() + ", which " + type + "." + property.name()
                            + " cannot set",
                    fitting.isEmpty()
                            ? "make the property a number, vector, colour or file"
                            : "declare it as " + String.join(" or ", fitting));
        }
    }

    private static List<String> glslTypes(ValueType type) {
        Class<?> held = type.javaClass();
        if (type.kind().isNumber()) {
            return List.of("float", "int");
        } else if (held == boolean.class || held == Boolean.class) {
            return List.of("bool");
        } else if (held.isEnum()) {
            return List.of("int");
        } else if (held == Color.class) {
            return List.of("vec3", "vec4");
        } else if (held == Asset.class || held == Entity.class) {
            return List.of("sampler2D");
        } else if (Vector2fc.class.isAssignableFrom(held)) {
            return List.of("vec2");
        } else if (Vector3fc.class.isAssignableFrom(held)) {
            return List.of("vec3");
        } else if (Vector4fc.class.isAssignableFrom(held)) {
            return List.of("vec4");
        }
        return Matrix4fc.class.isAssignableFrom(held) ? List.of("mat4") : List.of();
    }

    /** Null counts as zero. */
    @SuppressWarnings("EnumOrdinal") // A shader knows a constant only by its place.
    private void set(Program program, ShaderText.Uniform uniform, @Nullable Object value) {
        String name = uniform.name();
        Object plain = value instanceof Color color ? new Vector4f(Srgb.toLinear(color), color.a) : value;
        Vector4fc four = plain instanceof Vector4fc vector ? vector : new Vector4f(0);
        Number number =
                value instanceof Number given ? given : value instanceof Enum<?> constant ? constant.ordinal() : 0;
        switch (uniform.type()) {
            case "float" -> program.set(name, number.floatValue());
            case "int" -> program.setInt(name, number.intValue());
            case "bool" -> program.set(name, Boolean.TRUE.equals(value));
            case "vec2" -> {
                Vector2fc two = value instanceof Vector2fc vector ? vector : new Vector2f();
                program.set(name, two.x(), two.y());
            }
            case "vec3" ->
                program.set(
                        name, value instanceof Vector3fc vector ? vector : new Vector3f(four.x(), four.y(), four.z()));
            case "vec4" -> program.set(name, four);
            case "mat4" -> program.set(name, value instanceof Matrix4fc matrix ? matrix : new Matrix4f().zero());
            default -> program.setTexture(name, texture(value));
        }
    }

    private Texture texture(@Nullable Object value) {
        Texture texture = value instanceof Entity viewport
                ? context.targets.texture(FrameView.Target.nameOf(viewport))
                : value instanceof Asset file ? context.textures.get(file) : null;
        return texture == null ? context.textures.placeholder() : texture;
    }
}
