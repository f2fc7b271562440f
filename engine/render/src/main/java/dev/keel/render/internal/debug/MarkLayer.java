package dev.keel.render.internal.debug;

import dev.keel.render.internal.frame.Frame;
import dev.keel.render.internal.frame.Layer;
import dev.keel.render.internal.frame.Pass;
import dev.keel.render.internal.frame.Sight;
import dev.keel.render.internal.gl.Gpu;
import org.joml.Vector3fc;

/** A tool's own lines, such as a grid and the outline of a selection. */
public final class MarkLayer implements Layer {
    private static final float HIDDEN_OPACITY = 0.3f;

    private final Lines plain;
    private final Lines piercing;

    public MarkLayer(Gpu gpu) {
        plain = new Lines(gpu, 0);
        piercing = new Lines(gpu, HIDDEN_OPACITY);
    }

    /** The colour is 0xAARRGGBB. */
    public void add(Vector3fc from, Vector3fc to, int color, boolean throughThings) {
        (throughThings ? piercing : plain).add(from, to, color, color >>> 24);
    }

    public void clear() {
        plain.clear();
        piercing.clear();
    }

    @Override
    public void sync(Frame frame) {
        // The lines come from the tool, not from the world.
    }

    @Override
    public void draw(Pass pass, Sight sight) {
        if (pass == Pass.MARKS && sight.view.target == null) {
            plain.draw(sight);
            piercing.draw(sight);
        }
    }

    @Override
    public void close() {
        plain.close();
        piercing.close();
    }
}
