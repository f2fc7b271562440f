package dev.keel.gameplay.animation;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves an animator through time: phases, cross-fades, transitions and signals. */
final class Sequencer {
    /** When more cross-fades than this overlap, the oldest is cut short. */
    private static final int MOST_STATES = 8;

    private final Animator animator;
    private final Rig rig;
    private final List<String> events = new ArrayList<>();

    Sequencer(Animator animator, Rig rig) {
        this.animator = animator;
        this.rig = rig;
    }

    Rig rig() {
        return rig;
    }

    /** Goes on with the states that the rig still has, or else from its start. */
    void resume() {
        if (!animator.begun || !rig.slots.containsKey(animator.state())) {
            animator.playing.clear();
            animator.state = "";
        }
        animator.playing.removeIf(playback -> !rig.slots.containsKey(playback.state));
        Rig.Slot first = rig.slots.get(rig.start);
        if (animator.playing.isEmpty() && first != null) {
            enter(rig.start, first.rules().loop, 0);
        }
    }

    void enter(String state, boolean loop, float fadeSeconds) {
        List<Playback> playing = animator.playing;
        Playback entered = Playback.fadingIn(state, loop, playing.isEmpty() ? 0 : fadeSeconds);
        Playable playable = rig.slot(entered).playable();
        entered.seek(playable.firstPhase());
        follow(entered, playable);
        if (entered.weight == 1) {
            playing.clear();
        } else if (playing.size() >= MOST_STATES) {
            playing.remove(0);
        }
        playing.add(entered);
        animator.state = state;
    }

    /** Signals come last, so that a listener finds the animator whole, and may do anything to it. */
    void advance(float seconds) {
        events.clear();
        String before = animator.state;
        boolean ended = false;
        AnimationTransition taken = null;
        if (!animator.playing.isEmpty()) {
            Playback current = advanceStates(seconds);
            current.collect(rig.slot(current).playable().clip.events, events);
            ended = current.cameToEnd();
            taken = wayOut(current);
        }
        advanceLayers(seconds);
        if (taken != null) {
            enter(
                    taken.to,
                    requireNonNull(rig.machine.states.get(taken.to)).loop,
                    taken.fade != null ? taken.fade : animator.fade);
        }
        animator.triggers.clear();
        for (int i = 0; i < events.size(); i++) {
            animator.animationEvent.emit(events.get(i));
        }
        if (ended) {
            animator.clipEnded.emit(before);
        }
        if (taken != null) {
            animator.stateEntered.emit(taken.to);
        }
    }

    /** Returns the newest. */
    private Playback advanceStates(float seconds) {
        List<Playback> playing = animator.playing;
        // One that has faded in covers those beneath. They stay a tick longer, for drawing between the two ticks.
        for (int i = playing.size() - 1; i > 0; i--) {
            if (playing.get(i).weight == 1) {
                for (; i > 0; i--) {
                    playing.remove(0);
                }
            }
        }
        Playback current = playing.get(playing.size() - 1);
        follow(current, rig.slot(current).playable());
        for (int i = 0; i < playing.size(); i++) {
            Playback playback = playing.get(i);
            Rig.Slot slot = rig.slot(playback);
            playback.fade(seconds);
            playback.advance(seconds * slot.rules().speed, slot.playable().seconds(playback.value));
        }
        return current;
    }

    private void advanceLayers(float seconds) {
        for (int i = 0; i < animator.layers.size(); i++) {
            AnimationLayer layer = animator.layers.get(i);
            Playback playback = layer.playback;
            Playable playable = rig.overlays.get(i).playable();
            if (!(layer.weight > 0) || !playback.state.equals(layer.clip)) {
                playback.state = layer.clip;
                playback.seek(playable.firstPhase());
            }
            if (layer.weight > 0) {
                playback.finished &= !layer.loop;
                playback.loop = layer.loop;
                follow(playback, playable);
                playback.advance(seconds, playable.seconds(playback.value));
                playback.collect(playable.clip.events, events);
            }
        }
    }

    private void follow(Playback playback, Playable playable) {
        if (playable.clip instanceof BlendSpace1D space) {
            float value = Parameters.valueOf(space.key, animator, rig.machine);
            playback.value = Float.isFinite(value) ? value : 0;
        }
    }

    private @Nullable AnimationTransition wayOut(Playback current) {
        AnimationTransition shared = firstOpen(rig.machine.anyState, current, current.state);
        return shared != null ? shared : firstOpen(rig.slot(current).rules().transitions, current, null);
    }

    private @Nullable AnimationTransition firstOpen(
            List<AnimationTransition> transitions, Playback current, @Nullable String except) {
        for (int i = 0; i < transitions.size(); i++) {
            AnimationTransition transition = transitions.get(i);
            if (current.isAt(transition.exitTime)
                    && allHold(transition.when)
                    && !transition.to.equals(except)
                    && rig.machine.states.containsKey(transition.to)) {
                return transition;
            }
        }
        return null;
    }

    private boolean allHold(List<Condition> conditions) {
        for (int i = 0; i < conditions.size(); i++) {
            Condition condition = conditions.get(i);
            if (!condition.holdsFor(Parameters.valueOf(condition.parameter(), animator, rig.machine))) {
                return false;
            }
        }
        return true;
    }
}
