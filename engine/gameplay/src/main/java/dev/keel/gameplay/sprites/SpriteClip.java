package dev.keel.gameplay.sprites;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One animation of a {@link SpriteAnimator}: a run of equal cells in a sheet, or any list of frames. */
@Reflect
public final class SpriteClip {
    /** The most cells in a run. */
    public static final int MAX_COUNT = 10_000;

    /** The sheet, in place of the sprite's own picture. */
    public @Nullable Asset texture;

    /** The first cell, in pixels. The others follow it to the right. */
    public Rect first = new Rect();

    /** How many cells there are. */
    @Range(min = 1, max = MAX_COUNT)
    public int count = 1;

    /** After this many cells the run goes on below the first. At 0 it is one row. */
    @Range(min = 0)
    public int columns;

    /** If there are any, they are shown in place of the cells. */
    public List<SpriteFrame> frames = new ArrayList<>();

    /** How long each frame shows. */
    @Range(min = 0)
    public float frameSeconds = 0.1f;

    /** Mirrors the sprite while this clip plays. */
    public boolean flipX;

    /** Mirrors the sprite while this clip plays. */
    public boolean flipY;

    /** Gives it a link to itself, of priority 0, before the others. */
    public boolean loop = true;

    /** The clips that may follow it. */
    public List<SpriteLink> links = new ArrayList<>();

    /** What the animator signals as frames come up. */
    public List<SpriteEvent> events = new ArrayList<>();

    public SpriteClip() {}

    int frameCount() {
        return frames.isEmpty() ? Math.max(1, count) : frames.size();
    }

    float secondsOf(int frame) {
        Float own = frames.isEmpty() ? null : frames.get(frame).seconds;
        return own == null ? frameSeconds : own;
    }
}
