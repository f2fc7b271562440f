package dev.keel.render.internal.light;

import dev.keel.ecs.World;
import dev.keel.gameplay.visual.Lighting;
import dev.keel.render.internal.frame.Frame;
import dev.keel.render.internal.frame.Projection;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.frame.Sight;
import dev.keel.render.internal.gl.Program;
import dev.keel.scene.Stage;
import dev.keel.scene.Up;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Mirrors a world's {@link Lighting} and lamps, for shaders that include {@code Light.glsl}. */
public final class Lights {
    private final World world;
    private final Lighting daylight = new Lighting();
    private final Sun sun;
    private final Sky sky;
    private final Lamps lamps;
    private final Occlusion occlusion;
    private float time;

    public Lights(RenderContext context) {
        world = context.world;
        sun = new Sun(context.gpu);
        sky = new Sky(context, sun);
        lamps = new Lamps(context);
        occlusion = new Occlusion(context.gpu);
    }

    public void sync(Frame frame) {
        Lighting lighting = world.findSingleton(Lighting.class).orElse(daylight);
        Up up = Stage.of(world).up;
        sun.show(lighting.directionalLight);
        sky.show(lighting, up);
        lamps.sync(up);
        occlusion.sweep();
        time = frame.timeOn(world.clock());
    }

    /** The main clock's seconds at the moment that the frame shows. */
    public float time() {
        return time;
    }

    /** Whether shaders need {@code LAMPS} defined. */
    public boolean hasLamps() {
        return lamps.exist();
    }

    /** Whether shaders need {@code PICTURED} defined. */
    public boolean hasPictures() {
        return sky.hasPictures();
    }

    /** Draws the shadows that a view will need. */
    public void prepare(Sight sight, Casters casters) {
        sun.prepare(sight, casters);
        lamps.prepare(sight, casters);
        occlusion.prepare(sight, casters);
    }

    /** Sets a shader's uniforms for the view that was last prepared. */
    public void apply(Program program, Sight sight, boolean opaque) {
        program.set(
                "uEye",
                sight.view.projection instanceof Projection.Perspective
                        ? new Vector4f(sight.view.eye, 1)
                        : new Vector4f(new Vector3f(0, 0, 1).rotate(sight.view.rotation), 0));
        sun.apply(program);
        sky.apply(program);
        occlusion.apply(program, opaque);
        if (lamps.exist()) {
            lamps.apply(program);
        }
    }

    public void drawSky(Sight sight) {
        sky.draw(sight, time);
    }

    public void close() {
        sun.maps.close();
        lamps.maps.close();
        sky.close();
        occlusion.close();
    }
}
