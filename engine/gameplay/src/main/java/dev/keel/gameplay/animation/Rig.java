package dev.keel.gameplay.animation;

import static java.util.Objects.requireNonNull;

import dev.keel.reflect.Names;
import dev.keel.reflect.Problem;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An animator's skeleton, clips and states, loaded and checked. It knows what can play, not what does. */
final class Rig {
    /**
     * A state of the machine, or a clip that is played by its own name.
     *
     * @param rules for a bare clip, those of a loop with no way out
     */
    record Slot(Playable playable, AnimationState rules) {}

    /** An element of the animator's layers. */
    record Overlay(Playable playable, BitSet excluded) {}

    final Skeleton skeleton;
    final StateMachine machine;
    final Map<String, Slot> slots;
    final List<Overlay> overlays;

    /** Empty if there is nothing to play. */
    final String start;

    final Scratch scratch;

    Rig(
            Skeleton skeleton,
            StateMachine machine,
            Map<String, Slot> slots,
            List<Overlay> overlays,
            String start,
            Scratch scratch) {
        this.skeleton = skeleton;
        this.machine = machine;
        this.slots = slots;
        this.overlays = overlays;
        this.start = start;
        this.scratch = scratch;
        scratch.makeRoomFor(skeleton);
    }

    Slot slot(Playback playback) {
        return requireNonNull(slots.get(playback.state));
    }

    /** Blends the states, oldest first, and then the layers. */
    void sample(List<Playback> states, List<AnimationLayer> layers, float alpha, float[] dest) {
        int bones = skeleton.size();
        if (states.isEmpty()) {
            System.arraycopy(skeleton.bind, 0, dest, 0, dest.length);
        }
        for (int i = 0; i < states.size(); i++) {
            Playback playback = states.get(i);
            float[] pose = i == 0 ? dest : scratch.layer;
            slot(playback).playable().sample(playback.phaseAt(alpha), playback.value, pose, bones, scratch);
            if (i > 0) {
                Bones.mix(dest, pose, playback.weightAt(alpha), dest, bones);
            }
        }
        for (int i = 0; i < layers.size(); i++) {
            AnimationLayer layer = layers.get(i);
            if (layer.weight > 0) {
                overlays.get(i)
                        .playable()
                        .sample(layer.playback.phaseAt(alpha), layer.playback.value, scratch.layer, bones, scratch);
                BitSet excluded = overlays.get(i).excluded();
                for (int bone = excluded.nextClearBit(0); bone < bones; bone = excluded.nextClearBit(bone + 1)) {
                    Bones.mixBone(dest, scratch.layer, Math.min(layer.weight, 1), dest, bone);
                }
            }
        }
    }

    static Problem noSuch(String kind, String name, Set<String> known) {
        return Problem.error("the animator has no " + kind + " '" + name + "'").withFix(Names.suggest(name, known));
    }
}
