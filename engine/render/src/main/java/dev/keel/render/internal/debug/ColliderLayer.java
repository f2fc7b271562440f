package dev.keel.render.internal.debug;

import dev.keel.ecs.World;
import dev.keel.gameplay.camera.View;
import dev.keel.gameplay.visual.Debug;
import dev.keel.physics.GroundPlane;
import dev.keel.physics.Outline;
import dev.keel.physics.Physics;
import dev.keel.physics.PhysicsSettings;
import dev.keel.render.internal.frame.Frame;
import dev.keel.render.internal.frame.Layer;
import dev.keel.render.internal.frame.Pass;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.frame.Sight;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.Up;
import java.nio.FloatBuffer;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Outlines each body in the colour of its kind, and shows the ground plane as a grid. */
public final class ColliderLayer implements Layer {
    /** Metres each way from under the eye. */
    private static final int GRID_REACH = 20;

    private static final float HIDDEN_OPACITY = 0.3f;

    private final RenderContext context;
    private final World world;
    private final Lines lines;
    private final Matrix4f placing = new Matrix4f();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();

    public ColliderLayer(RenderContext context) {
        this.context = context;
        world = context.world;
        lines = new Lines(context.gpu, HIDDEN_OPACITY);
    }

    @Override
    public void sync(Frame frame) {
        lines.clear();
        if (world.findSingleton(Debug.class).filter(debug -> debug.colliders).isPresent()) {
            world.findSingleton(GroundPlane.class).ifPresent(this::addGrid);
            world.findSingleton(Physics.class).ifPresent(physics -> physics.forEachOutline(this::add));
        }
    }

    private void add(Outline outline) {
        Transform pose = context.poses.of(outline.entity());
        placing.translation(pose.position);
        if (outline.kind() != Outline.Kind.CHARACTER) {
            placing.rotate(pose.rotation);
        }
        int color = colorOf(outline.kind());
        FloatBuffer ends = outline.lines();
        while (ends.hasRemaining()) {
            placing.transformPosition(ends.get(), ends.get(), ends.get(), from);
            placing.transformPosition(ends.get(), ends.get(), ends.get(), to);
            lines.add(from, to, color);
        }
    }

    private void addGrid(GroundPlane ground) {
        Up axes = Stage.of(world).up;
        float metre = 1 / world.findSingleton(PhysicsSettings.class).orElseGet(PhysicsSettings::new).metresPerUnit;
        Vector3f middle = world.findSingleton(View.class)
                .map(view -> new Vector3f(view.eye).div(metre).round().mul(metre))
                .orElseGet(Vector3f::new);
        middle.fma(ground.height - middle.dot(axes.up()), axes.up());
        for (int line = -GRID_REACH; line <= GRID_REACH; line++) {
            addGridLine(new Vector3f(middle).fma(line * metre, axes.left()), axes.forward(), GRID_REACH * metre);
            addGridLine(new Vector3f(middle).fma(line * metre, axes.forward()), axes.left(), GRID_REACH * metre);
        }
    }

    private void addGridLine(Vector3f middle, Vector3fc along, float reach) {
        lines.add(middle.fma(-reach, along, from), middle.fma(reach, along, to), colorOf(Outline.Kind.STATIC));
    }

    private static int colorOf(Outline.Kind kind) {
        return switch (kind) {
            case STATIC -> 0x20E040;
            case KINEMATIC -> 0x00E0FF;
            case AWAKE -> 0xFF3020;
            case ASLEEP -> 0x4060FF;
            case TRIGGER -> 0xFFFF00;
            case CHARACTER -> 0xFF40FF;
        };
    }

    @Override
    public void draw(Pass pass, Sight sight) {
        if (pass == Pass.MARKS) {
            lines.draw(sight);
        }
    }

    @Override
    public void close() {
        lines.close();
    }
}
