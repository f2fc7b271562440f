package dev.keel.render.internal.debug;

import static java.util.stream.Collectors.joining;

import dev.keel.gameplay.screen.Anchor;
import dev.keel.gameplay.screen.OnScreen;
import dev.keel.gameplay.sprites.Text;
import dev.keel.gameplay.visual.Color;
import dev.keel.gameplay.visual.Debug;
import dev.keel.render.internal.frame.Frame;
import dev.keel.render.internal.frame.Layer;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.sprite.Label;
import dev.keel.render.internal.sprite.SpriteLayer;
import java.util.List;
import java.util.function.Function;

/** Writes the times of frames and of the slowest systems in the window's top right corner. */
public final class TimingLayer implements Layer {
    /** Figures that change faster cannot be read. */
    private static final float SECONDS_SHOWN = 0.5f;

    private static final float TEXT_SIZE = 16;
    private static final float MARGIN = 12;
    private static final float FIGURES_WIDTH = 92;

    private final RenderContext context;
    private final Timings timings;
    private final Label labels;
    private final Label figures;
    private long drawCallsSoFar;
    private boolean isShown;

    public TimingLayer(RenderContext context, SpriteLayer sprites) {
        this.context = context;
        timings = new Timings(context.world);
        labels = sprites.newLabel();
        figures = sprites.newLabel();
    }

    @Override
    public void sync(Frame frame) {
        boolean isWanted = context.world
                .findSingleton(Debug.class)
                .filter(debug -> debug.timings)
                .isPresent();
        long drawCalls = context.gpu.drawCalls() - drawCallsSoFar;
        drawCallsSoFar += drawCalls;
        timings.noteFrame(frame.dt());
        // It reads while hidden too, so that its first figures are of the present.
        if (timings.seconds() >= SECONDS_SHOWN || (isWanted && !isShown)) {
            List<Timings.Row> rows = timings.read(drawCalls);
            if (isWanted) {
                write(labels, rows, Timings.Row::label, MARGIN + FIGURES_WIDTH);
                write(figures, rows, Timings.Row::figure, MARGIN);
            }
        }
        if (isShown && !isWanted) {
            labels.hide();
            figures.hide();
        }
        isShown = isWanted;
    }

    private static void write(Label label, List<Timings.Row> rows, Function<Timings.Row, String> column, float inset) {
        Text text = new Text(rows.stream().map(column).collect(joining("\n")));
        text.size = TEXT_SIZE;
        text.align = Text.Align.RIGHT;
        text.outline = new Color(0, 0, 0);
        OnScreen place = new OnScreen(Anchor.TOP_RIGHT, inset, MARGIN);
        place.order = Integer.MAX_VALUE;
        label.show(text, place);
    }
}
