package dev.keel.gameplay.animation;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import java.util.List;

/** How far one state or layer has played. */
@Reflect
final class Playback {
    /** Of a tick that spans more rounds of a loop, the events of only so many are emitted. */
    private static final int MOST_ROUNDS = 100;

    /** Absorbs the rounding of summed ticks, so that sixty of 1/60 s end a clip of 1 s. */
    private static final float SLACK = 1e-5f;

    String state = "";
    boolean loop = true;

    @Range(min = 0, max = 1)
    float phase;

    /** Whether it has reached its end, and holds. */
    boolean finished;

    /** A blend space's parameter. It stands still while the state fades out, which keeps the pose from jumping. */
    float value;

    /** How much of the states beneath it replaces. */
    @Range(min = 0, max = 1)
    float weight = 1;

    float fadeSeconds;

    /** The latest step went from this phase to {@link #reached}, which is not wrapped. */
    private transient float left;

    private transient float reached;
    private transient float weightBefore = 1;
    private transient boolean wasFinished;

    static Playback fadingIn(String state, boolean loop, float seconds) {
        Playback playback = new Playback();
        playback.state = state;
        playback.loop = loop;
        playback.fadeSeconds = seconds;
        playback.weight = seconds > 0 ? 0 : 1;
        playback.weightBefore = playback.weight;
        return playback;
    }

    void seek(float to) {
        phase = to;
        left = to;
        reached = to;
        finished = false;
    }

    void fade(float seconds) {
        weightBefore = weight;
        weight = weight < 1 && fadeSeconds > 0 ? Math.min(1, weight + seconds / fadeSeconds) : 1;
    }

    /** Moves on through a clip of some length. */
    void advance(float seconds, float length) {
        left = phase;
        wasFinished = finished;
        reached = phase + (length > 0 ? Math.min(seconds / length, MOST_ROUNDS) : seconds > 0 ? 1 : 0);
        if (seconds > 0 && reached < 1 && reached > 1 - SLACK) {
            reached = 1;
        }
        if (loop) {
            phase = reached - (int) reached;
        } else {
            reached = Math.min(reached, 1);
            phase = reached;
            finished = reached == 1;
        }
    }

    /** Whether the latest step came to the clip's end. */
    boolean cameToEnd() {
        return reached >= 1 && !wasFinished;
    }

    /** A loop is at a phase for the one step that comes to it; a single play from then on. */
    boolean isAt(float exitTime) {
        if (exitTime == 0 || !loop) {
            return phase >= exitTime;
        }
        return reached >= (left < exitTime ? exitTime : exitTime + 1);
    }

    /** Adds the names of the events that the latest step passed, in the order of their moments. */
    void collect(List<ClipEvent> events, List<String> names) {
        if (events.isEmpty() || wasFinished) {
            return;
        }
        for (int round = 0; round <= (loop ? (int) reached : 0); round++) {
            for (float moment = nextMoment(events, -1); moment <= 1; moment = nextMoment(events, moment)) {
                // An event at the very end comes with the end; any other once the phase has left it.
                boolean passed =
                        round + moment >= left && (moment == 1 ? round + 1 <= reached : round + moment < reached);
                for (int i = 0; passed && i < events.size(); i++) {
                    if (events.get(i).phase() == moment) {
                        names.add(events.get(i).name());
                    }
                }
            }
        }
    }

    private static float nextMoment(List<ClipEvent> events, float after) {
        float next = Float.POSITIVE_INFINITY;
        for (int i = 0; i < events.size(); i++) {
            float moment = events.get(i).phase();
            next = moment > after && moment < next ? moment : next;
        }
        return next;
    }

    /** The phase a share of the way through the latest step. */
    float phaseAt(float alpha) {
        float between = left + alpha * (reached - left);
        return alpha >= 1 ? phase : loop ? between - (int) between : between;
    }

    float weightAt(float alpha) {
        return alpha >= 1 ? weight : weightBefore + alpha * (weight - weightBefore);
    }
}
