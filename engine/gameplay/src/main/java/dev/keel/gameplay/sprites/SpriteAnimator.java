package dev.keel.gameplay.sprites;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Requires;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Range;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Signal;
import dev.keel.reflect.State;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Plays a set of linked clips on the object's {@link Sprite}, on the object's clock and with or without a window. Set
 * {@link #target} and it finds its way there along the links; {@link #play} jumps.
 */
@Reflect
@Requires(Sprite.class)
public final class SpriteAnimator extends Behaviour {
    /** Time beyond this is dropped, so that a ring of clips that take no time cannot hang a tick. */
    private static final int MAX_STEPS = 20_000;

    /** Absorbs the rounding of summed ticks, so that six of 1/60 s end a frame of 0.1 s. */
    private static final float SLACK = 1e-5f;

    /** The clips, by name. */
    public Map<String, SpriteClip> clips = new LinkedHashMap<>();

    /** The clip that plays first; if empty, the first of them. */
    public String start = "";

    /** The clip to get to; if no links lead there, it cuts to it. If empty, links of the highest priority are followed. */
    public String target = "";

    /** Multiplies time. */
    @Range(min = 0)
    public float speed = 1;

    /** A clip has begun, other than by looping. Carries its name. */
    public final Signal<String> clipStarted = new Signal<>();

    /** A clip has reached its end and begun again. */
    public final Signal<String> clipLooped = new Signal<>();

    /** A clip has reached its end, or been cut short, and does not loop. */
    public final Signal<String> clipEnded = new Signal<>();

    /** A frame with an event has come up. */
    public final Signal<SpriteEvent> frameEvent = new Signal<>();

    /** The clip that is shown; empty before the first tick. */
    @State
    @ReadOnly
    private String clip = "";

    /** The frame that is shown, from 0. */
    @State
    @ReadOnly
    private int frame;

    @State
    @ReadOnly
    private float secondsInFrame;

    /** The clip has ended with nowhere to go, and holds its last frame. */
    @State
    @ReadOnly
    private boolean finished;

    @State
    @ReadOnly
    private FrameOverrides overrides = new FrameOverrides();

    /** Counts the clips begun, which tells whether a listener has called {@link #play}. */
    private transient int begun;

    private transient boolean stopped;
    private transient @Nullable Route route;
    private final transient Set<String> reported = new HashSet<>();

    /** The way out of a clip, kept because it is asked for in every tick. */
    private record Route(
            String from, String target, @Nullable SpriteLink link) {}

    public SpriteAnimator() {}

    /** The name of the clip that is shown; empty before the first tick. */
    public String clip() {
        return clip;
    }

    /** The frame that is shown, from 0. */
    public int frame() {
        return frame;
    }

    /** Whether the clip has ended with nowhere to go, or there is none to play. */
    public boolean isFinished() {
        return finished || clips.isEmpty();
    }

    /** Shows a clip from its first frame at once, whatever the links say, and drops the target. */
    @Expose
    public void play(String name) {
        if (!clips.containsKey(name)) {
            throw new IllegalArgumentException(
                    "SpriteAnimator has no clip '%s'. Fix: use one of %s".formatted(name, clips.keySet()));
        }
        target = "";
        secondsInFrame = 0;
        cutTo(name);
    }

    /** Moves on by this many seconds of the object's time, as each tick does. Returns how often the frame changed. */
    @Expose
    public int advance(@Range(min = 0) float seconds) {
        if (!clips.containsKey(clip) && !beginFirst()) {
            return 0;
        }
        float passed = seconds * speed;
        secondsInFrame += Float.isFinite(passed) && passed > 0 ? passed : 0;
        int steps = 0;
        while (isAttached() && step(steps)) {
            if (++steps == MAX_STEPS) {
                secondsInFrame = 0;
                break;
            }
        }
        return steps;
    }

    @Override
    protected void update(float dt) {
        advance(dt);
    }

    @Override
    protected void loaded() {
        route = null;
    }

    @Override
    protected void start() {
        stopped = false;
    }

    @Override
    protected void stop() {
        stopped = true;
    }

    /** A listener may have destroyed the object. */
    private boolean isAttached() {
        return !stopped && world().isAlive(entity());
    }

    private boolean beginFirst() {
        if (clips.isEmpty()) {
            return false;
        }
        clips.forEach((name, each) -> each.links.forEach(link -> isKnown(link.to, "clips[\"" + name + "\"].links")));
        begin(isKnown(start, "start") ? start : clips.keySet().iterator().next(), clipStarted);
        return true;
    }

    /** Makes one change of frame or clip, if one is due. */
    private boolean step(int stepsSoFar) {
        SpriteClip playing = clips.get(clip);
        if (playing == null) {
            return false;
        }
        boolean aims = isKnown(target, "target");
        SpriteLink link = wayOut(aims ? target : "");
        boolean leaves = link != null && !link.to.equals(clip);
        // More cuts than clips in one tick can only be a ring of immediate links.
        if (stepsSoFar <= clips.size() && link != null && ((leaves && link.immediate) || finished)) {
            secondsInFrame = 0;
            follow(link);
            return true;
        }
        if (aims && link == null && !target.equals(clip)) {
            secondsInFrame = 0;
            cutTo(target);
            return true;
        }
        frame = Math.min(frame, playing.frameCount() - 1);
        float length = playing.secondsOf(frame);
        if (finished || !(secondsInFrame + SLACK >= length)) {
            return false;
        }
        secondsInFrame -= length;
        if (frame + 1 < playing.frameCount()) {
            show(playing, frame + 1);
        } else if (link == null) {
            finished = true;
            clipEnded.emit(clip);
        } else {
            follow(link);
            // A still that takes no time would otherwise loop until the limit in every tick.
            return leaves || length > 0 || playing.frameCount() > 1;
        }
        return true;
    }

    private @Nullable SpriteLink wayOut(String goal) {
        if (route == null || !route.from().equals(clip) || !route.target().equals(goal)) {
            SpriteLink link =
                    goal.isEmpty() ? ClipRoutes.favourite(clips, clip) : ClipRoutes.towards(clips, clip, goal);
            route = new Route(clip, goal, link);
        }
        return route.link();
    }

    private void follow(SpriteLink link) {
        if (link.clearsTarget) {
            target = "";
        }
        if (link.to.equals(clip)) {
            begin(clip, clipLooped);
        } else {
            cutTo(link.to);
        }
    }

    private void cutTo(String name) {
        int before = begun;
        if (!clip.isEmpty() && !finished) {
            finished = true;
            clipEnded.emit(clip);
        }
        if (begun == before) {
            begin(name, clipStarted);
        }
    }

    private void begin(String name, Signal<String> news) {
        SpriteClip next = clips.get(name);
        if (next == null) {
            return;
        }
        int mine = ++begun;
        clip = name;
        frame = 0;
        finished = false;
        route = null;
        news.emit(name);
        if (begun == mine) {
            show(next, 0);
        }
    }

    private void show(SpriteClip playing, int index) {
        if (!isAttached()) {
            return;
        }
        frame = index;
        world().modify(entity(), Sprite.class, sprite -> overrides.show(playing, index, sprite));
        for (int i = 0; i < playing.events.size(); i++) {
            if (playing.events.get(i).frame == index) {
                frameEvent.emit(playing.events.get(i));
            }
        }
    }

    private boolean isKnown(String name, String property) {
        if (name.isEmpty() || clips.containsKey(name)) {
            return !name.isEmpty();
        }
        if (reported.add(property)) {
            world().report(Problem.warning("there is no clip '%s'".formatted(name))
                    .in(world().pathOf(entity()) + "/SpriteAnimator." + property)
                    .withFix("use one of " + clips.keySet()));
        }
        return false;
    }
}
