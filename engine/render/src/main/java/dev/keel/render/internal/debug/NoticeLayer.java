package dev.keel.render.internal.debug;

import dev.keel.gameplay.input.Screen;
import dev.keel.gameplay.screen.Anchor;
import dev.keel.gameplay.screen.OnScreen;
import dev.keel.gameplay.sprites.Text;
import dev.keel.gameplay.visual.Color;
import dev.keel.render.internal.frame.Frame;
import dev.keel.render.internal.frame.Layer;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.sprite.Label;
import dev.keel.render.internal.sprite.SpriteLayer;

/** Writes the window's notice, such as a compile error, at its bottom left. */
public final class NoticeLayer implements Layer {
    private static final float TEXT_SIZE = 18;
    private static final float MARGIN = 12;

    private final RenderContext context;
    private final Label label;
    private String shown = "";

    public NoticeLayer(RenderContext context, SpriteLayer sprites) {
        this.context = context;
        label = sprites.newLabel();
    }

    @Override
    public void sync(Frame frame) {
        if (shown.equals(context.notice)) {
            return;
        }
        shown = context.notice;
        Text text = new Text(shown);
        text.size = TEXT_SIZE;
        text.wrapWidth = Math.max(TEXT_SIZE, Screen.of(context.world).settings().width - 2 * MARGIN);
        text.color = new Color(1, 0.9f, 0.6f);
        text.outline = new Color(0, 0, 0);
        OnScreen place = new OnScreen(Anchor.BOTTOM_LEFT, MARGIN, MARGIN);
        place.order = Integer.MAX_VALUE;
        label.show(text, place);
    }
}
