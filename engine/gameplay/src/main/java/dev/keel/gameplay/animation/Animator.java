package dev.keel.gameplay.animation;

import dev.keel.ecs.Behaviour;
import dev.keel.reflect.Expose;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Range;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Signal;
import dev.keel.reflect.State;
import dev.keel.scene.Asset;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Poses an object's skeleton, on the object's clock and with or without a window. A tick only moves time and states
 * on; a pose is worked out when something asks for it.
 */
@Reflect
public final class Animator extends Behaviour {
    /** A glTF file, whose animations can then be played by name, or a skeleton in Piccolo's format. */
    public @Nullable Asset skeletonFilePath;

    /** A clip that comes before the others, if it has anything to play. */
    public BlendState blendState = new BlendState();

    /** Piccolo's files have it; nothing reads it. */
    public float framePosition;

    /** What can be played by name. */
    public List<Clip> clips = new ArrayList<>();

    /** A {@link StateMachine} file. Without one, an animator that has Piccolo's five clips gets Piccolo's states. */
    public @Nullable Asset stateMachine;

    /** The state or clip that plays first; if empty, the first there is. */
    public String start = "";

    /** What conditions and blend spaces ask for. One that is not here is read from the object's motor. */
    public Map<String, Float> parameters = new LinkedHashMap<>();

    /** Played over the state, the last on top. */
    public List<AnimationLayer> layers = new ArrayList<>();

    /** Multiplies time. */
    @Range(min = 0)
    public float speed = 1;

    /** The seconds that one state takes to fade into the next. */
    @Range(min = 0)
    public float fade = 0.15f;

    /** Where the skeleton stands, relative to the object: for a model that faces another way, or is of another size. */
    public Transform transform = new Transform();

    /** A clip has passed one of its events. Carries the event's name. */
    public final Signal<String> animationEvent = new Signal<>();

    /** A transition or {@link #play} has led to a state. Carries its name. */
    public final Signal<String> stateEntered = new Signal<>();

    /** The state's clip has come to its end; a loop does so in each round. Carries the state's name. */
    public final Signal<String> clipEnded = new Signal<>();

    /** The state that it is in, or without a state machine the clip. */
    @State
    @ReadOnly
    String state = "";

    /** The state, after those that are fading out. */
    @State
    @ReadOnly
    List<Playback> playing = new ArrayList<>();

    @State
    @ReadOnly
    List<String> triggers = new ArrayList<>();

    /** Until then an edit of {@link #start} still counts. */
    @State
    @ReadOnly
    boolean begun;

    private final transient Ingredients ingredients = new Ingredients();
    private transient @Nullable Sequencer sequencer;
    private transient @Nullable SkeletonPose pose;

    /** The world's frame after the tick that last moved it. */
    private transient long movedBefore = -1;

    public Animator() {}

    /** The state that it is in, or without a state machine the clip; empty if there is nothing to play. */
    public String state() {
        return state;
    }

    /** How far through its clip the state is, from 0 to 1. */
    @Expose
    public float phase() {
        return playing.isEmpty() ? 0 : current().phase;
    }

    /** Whether a clip that does not loop has ended, or there is nothing to play. */
    @Expose
    public boolean isFinished() {
        sequencer();
        return playing.isEmpty() || current().finished;
    }

    /** Fades to a state or clip, unless that is playing already. */
    @Expose
    public void play(String name) {
        play(name, fade);
    }

    /** The same, with a cross-fade of so many seconds. */
    @Expose
    public void play(String name, @Range(min = 0) float seconds) {
        Rig.Slot slot = slotOf(name);
        if (slot != null && (!name.equals(state) || current().finished)) {
            enter(name, slot.rules().loop, seconds);
        }
        begun = true;
    }

    /** Fades to the start of a state or clip, plays it to its end, and holds the last pose. */
    @Expose
    public void playOnce(String name) {
        if (slotOf(name) != null) {
            enter(name, false, fade);
        }
    }

    /** Jumps to a phase of the state's clip. The events in between are not emitted. */
    @Expose
    public void seek(@Range(min = 0, max = 1) float phase) {
        if (!(phase >= 0 && phase <= 1)) {
            throw new IllegalArgumentException("A phase is from 0 to 1, not " + phase);
        }
        sequencer();
        begun = true;
        if (!playing.isEmpty()) {
            current().seek(phase);
        }
    }

    /** Sets a parameter, until it is set again. */
    @Expose
    public void set(String parameter, float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("The parameter '" + parameter + "' cannot be " + value);
        }
        parameters.put(parameter, value);
    }

    /** Sets a parameter to 1 or 0. */
    @Expose
    public void set(String parameter, boolean value) {
        set(parameter, value ? 1 : 0);
    }

    /** Makes a parameter true for the animator's next tick alone. */
    @Expose
    public void trigger(String parameter) {
        if (!triggers.contains(parameter)) {
            triggers.add(parameter);
        }
    }

    /** A parameter as conditions see it. */
    @Expose
    public float get(String parameter) {
        return Parameters.valueOf(parameter, this, sequencer().rig().machine);
    }

    /** Moves on by this many seconds of the object's time, as each tick does. */
    @Expose
    public void advance(@Range(min = 0) float seconds) {
        float passed = seconds * speed;
        Sequencer ready = sequencer();
        begun = true;
        ready.advance(Float.isFinite(passed) && passed > 0 ? passed : 0);
    }

    /** Where a bone is in the world. To keep an object there, use {@link OnBone}. */
    @Expose
    public Transform bone(String name) {
        SkeletonPose now = pose();
        int bone = now.skeleton().indexOf(name);
        if (bone < 0) {
            throw new ProblemException(now.skeleton().noSuchBone(name));
        }
        Transform object = Transforms.inWorld(world(), entity(), new Transform());
        return Transforms.compose(object, now.bone(bone, new Transform()), object);
    }

    /** Works out every bone, and allocates nothing. The result is the animator's own, and the next call overwrites it. */
    public SkeletonPose pose() {
        return pose(1);
    }

    /** The same, a share of the way from the tick before the last to the last, for drawing. */
    public SkeletonPose pose(float alpha) {
        Rig rig = sequencer().rig();
        if (pose == null || !pose.skeleton().equals(rig.skeleton)) {
            pose = new SkeletonPose(rig.skeleton);
        }
        rig.sample(playing, layers, alpha >= 0 && movedBefore == world().frame() ? alpha : 1, pose.local);
        pose.compose(transform);
        return pose;
    }

    @Override
    protected void update(float dt) {
        movedBefore = world().frame() + 1;
        advance(dt);
    }

    /** Loads its files if it has not, or if they have been changed for others. */
    Sequencer sequencer() {
        if (ingredients.haveChanged(this) || sequencer == null) {
            sequencer = new Sequencer(this, RigBuilder.build(this));
            sequencer.resume();
        }
        return sequencer;
    }

    void forgetFiles() {
        sequencer = null;
    }

    boolean lacksItsFile(Skeleton loaded) {
        return skeletonFilePath != null && loaded.size() == 0;
    }

    private Playback current() {
        return playing.get(playing.size() - 1);
    }

    /** Null if the name may be in a skeleton's file that is of no use: that has been reported, and the game goes on. */
    private Rig.@Nullable Slot slotOf(String name) {
        Rig rig = sequencer().rig();
        Rig.Slot slot = rig.slots.get(name);
        if (slot == null && !lacksItsFile(rig.skeleton)) {
            throw new ProblemException(Rig.noSuch("state or clip", name, rig.slots.keySet()));
        }
        return slot;
    }

    private void enter(String name, boolean loop, float seconds) {
        sequencer().enter(name, loop, seconds);
        begun = true;
        stateEntered.emit(name);
    }
}
