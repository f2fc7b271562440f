package dev.keel.render.internal.solid;

import com.jme3.material.RenderState;
import com.jme3.material.RenderState.FaceCullMode;
import com.jme3.scene.VertexBuffer;
import com.jme3.texture.Texture;
import com.jme3.util.BufferUtils;
import dev.keel.ecs.Entity;
import dev.keel.gameplay.screen.LiveTexture;
import dev.keel.reflect.Problem;
import dev.keel.render.internal.frame.FrameView;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.frame.Sight;
import dev.keel.render.internal.gl.Program;
import dev.keel.render.internal.light.Casters;
import dev.keel.render.internal.light.Lights;
import dev.keel.render.internal.shading.Parameters;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.joml.FrustumIntersection;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws batches: gathers the solids of each that can be seen, picks its shaders, and makes the call. */
final class Brush implements Casters {
    private final RenderContext context;
    private final Batches batches;
    private final Lights lights;
    private final Look placeholder;
    private final Parameters parameters;
    private final RenderState state = new RenderState();
    private final VertexBuffer instances = new VertexBuffer(VertexBuffer.Type.InstanceData);
    private FloatBuffer gathered = BufferUtils.createFloatBuffer(64 * Batch.FLOATS_EACH);
    private boolean toldOfNoViewport;

    /** One run through the batches. Without a sight it draws only depth. */
    private record Stroke(Matrix4fc clip, @Nullable Sight sight, boolean forShadows, Set<Program> primed) {
        Stroke(Matrix4fc clip, @Nullable Sight sight, boolean forShadows) {
            this(clip, sight, forShadows, new HashSet<>());
        }
    }

    private record Pane(Batch batch, int slot, float depth) {}

    Brush(RenderContext context, Batches batches, Lights lights, Look placeholder) {
        this.context = context;
        this.batches = batches;
        this.lights = lights;
        this.placeholder = placeholder;
        parameters = new Parameters(context);
        instances.setInstanced(true);
        instances.setupData(VertexBuffer.Usage.Stream, Batch.FLOATS_EACH, VertexBuffer.Format.Float, gathered);
    }

    @Override
    public void drawDepth(Matrix4fc clip, boolean forShadows) {
        drawOpaque(new Stroke(clip, null, forShadows));
    }

    void drawOpaque(Sight sight) {
        drawOpaque(new Stroke(sight.clip, sight, false));
    }

    private void drawOpaque(Stroke stroke) {
        FrustumIntersection frustum = new FrustumIntersection(stroke.clip);
        for (Batch batch : batches.all()) {
            if (batch.isOpaque() && (batch.key.casts() || !stroke.forShadows)) {
                begin(batch);
                for (int slot = 0; slot < batch.size(); slot++) {
                    if (batch.mayBeSeen(slot, frustum)) {
                        batch.copy(slot, gathered);
                    }
                }
                end(batch, stroke);
            }
        }
    }

    /** From far to near. Neighbours of one batch still share a call. */
    void drawSeeThrough(Sight sight) {
        Vector3f behind = new Vector3f(0, 0, 1).rotate(sight.view.rotation);
        List<Pane> panes = new ArrayList<>();
        for (Batch batch : batches.all()) {
            for (int slot = 0; batch.isSeeThrough() && slot < batch.size(); slot++) {
                if (batch.mayBeSeen(slot, sight.frustum)) {
                    panes.add(new Pane(batch, slot, batch.depth(slot, behind)));
                }
            }
        }
        panes.sort(Comparator.comparingDouble(Pane::depth));
        Stroke stroke = new Stroke(sight.clip, sight, false);
        for (int next = 0; next < panes.size(); ) {
            Batch batch = panes.get(next).batch;
            begin(batch);
            for (; next < panes.size() && panes.get(next).batch.equals(batch); next++) {
                batch.copy(panes.get(next).slot, gathered);
            }
            end(batch, stroke);
        }
    }

    private void begin(Batch batch) {
        if (gathered.capacity() < batch.size() * Batch.FLOATS_EACH) {
            gathered = BufferUtils.createFloatBuffer(2 * batch.size() * Batch.FLOATS_EACH);
        }
        gathered.clear();
    }

    private void end(Batch batch, Stroke stroke) {
        int count = gathered.position() / Batch.FLOATS_EACH;
        if (count == 0) {
            return;
        }
        instances.updateData(gathered.flip());
        Look look = Objects.requireNonNull(batch.look);
        if (!draw(batch, look, stroke, count)) {
            draw(batch, placeholder, stroke, count);
        }
    }

    /** Returns false if the look's own shader does not compile. */
    private boolean draw(Batch batch, Look look, Stroke stroke, int count) {
        Batch.Key key = batch.key;
        Texture live = liveTexture(key.owner());
        List<String> defines = defines(key, look, live != null, stroke.sight);
        Program program =
                look.shader == null ? context.gpu.program("Surface", defines) : look.shader.program("Surface", defines);
        if (program == null) {
            return false;
        }
        if (stroke.primed.add(program)) {
            program.set("uClip", stroke.clip);
            program.set("time", lights.time());
            if (stroke.sight != null) {
                lights.apply(program, stroke.sight, batch.isOpaque());
            }
        }
        look.apply(program, live);
        program.set("uMirrored", key.mirrored());
        if (key.joints() != null) {
            program.setTexture("uJoints", key.joints().texture);
        }
        if (look.shader != null) {
            parameters.apply(program, look.shader, look.parameters, key.owner());
        }
        // An open mesh, such as a roof of one sheet, keeps the light out from either side.
        boolean bothSides = look.material.doubleSided() || stroke.forShadows;
        state.setFaceCullMode(bothSides ? FaceCullMode.Off : key.mirrored() ? FaceCullMode.Front : FaceCullMode.Back);
        state.setBlendMode(batch.isOpaque() ? RenderState.BlendMode.Off : RenderState.BlendMode.PremultAlpha);
        state.setDepthWrite(batch.isOpaque());
        state.setPolyOffset(stroke.forShadows ? 1 : 0, stroke.forShadows ? 2 : 0);
        context.gpu.draw(program, key.shape().mesh, state, count, instances);
        return true;
    }

    private @Nullable Texture liveTexture(@Nullable Entity owner) {
        if (owner == null || !context.world.has(owner, LiveTexture.class)) {
            return null;
        }
        Entity viewport = context.world.read(owner, LiveTexture.class).viewport;
        Texture texture = viewport == null ? null : context.targets.texture(FrameView.Target.nameOf(viewport));
        if (texture == null && !toldOfNoViewport) {
            toldOfNoViewport = true;
            context.world.report(Problem.warning("it names no viewport that draws into a texture")
                    .in(context.world.pathOf(owner) + "/LiveTexture.viewport")
                    .withFix("name an enabled object whose Viewport has a textureWidth and a textureHeight"));
        }
        return texture == null ? context.textures.placeholder() : texture;
    }

    /** Only what would slow a software renderer down if left in, since each new set is a shader to compile. */
    private List<String> defines(Batch.Key key, Look look, boolean live, @Nullable Sight sight) {
        boolean lit = sight != null;
        boolean detailed = sight != null && sight.frame.effort().detailed();
        boolean colored = lit || look.cutsOut();
        List<String> defines = new ArrayList<>();
        add(defines, "DEPTH", !lit);
        add(defines, "DETAILED", detailed);
        add(defines, "PICTURED", detailed && lights.hasPictures());
        add(defines, "LAMPS", lit && lights.hasLamps());
        add(defines, "BASE_COLOR_MAP", colored && (live || look.hasBaseColorMap()));
        add(defines, "MORE_MAPS", lit && look.hasMoreMaps(detailed));
        add(defines, "COLORS", colored && key.shape().colored);
        add(defines, "CUTOUT", look.cutsOut());
        add(defines, "SKINNED", key.joints() != null);
        return defines;
    }

    private static void add(List<String> defines, String name, boolean wanted) {
        if (wanted) {
            defines.add(name);
        }
    }

    void close() {
        context.gpu.release(instances);
    }
}
