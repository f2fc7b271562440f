package dev.keel.gameplay.screen;

import dev.keel.reflect.Component;
import org.joml.Vector2f;

/**
 * Takes an object's sprite and text out of the world and lays them over the window, measured in pixels of the window
 * as its settings size it; in a larger one they grow. The anchor is also their pivot, so they stay inside the window.
 * Of the object's pose, only its scale and its turn about Z count.
 */
@Component
public final class OnScreen {
    /** The corner, edge or middle of the window that it keeps to. */
    public Anchor anchor = Anchor.TOP_LEFT;

    /** Pixels inwards from the anchor's edges; where it is centred, to the right or down. */
    public Vector2f offset = new Vector2f();

    /** Higher ones cover lower ones. At equal orders, text covers sprites. */
    public int order;

    public OnScreen() {}

    /** At an anchor, with this offset. */
    public OnScreen(Anchor anchor, float x, float y) {
        this.anchor = anchor;
        offset.set(x, y);
    }
}
