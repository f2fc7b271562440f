package dev.keel.bench.animation;

import com.jme3.anim.AnimClip;
import com.jme3.anim.AnimComposer;
import com.jme3.anim.Armature;
import com.jme3.anim.Joint;
import com.jme3.anim.SkinningControl;
import com.jme3.anim.TransformTrack;
import com.jme3.anim.tween.action.LinearBlendSpace;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.keel.bench.animation.Dancer.Keyframe;
import java.util.stream.Stream;

/** Clones of one model, which share its keys, each with a composer that plays a blend. */
final class JmeCrowd {
    private final AnimComposer[] composers;
    private final Armature[] armatures;

    JmeCrowd(Dancer dancer, int size) {
        composers = new AnimComposer[size];
        armatures = new Armature[size];
        Node model = model(dancer);
        for (int i = 0; i < size; i++) {
            Spatial clone = model.clone();
            armatures[i] = clone.getControl(SkinningControl.class).getArmature();
            composers[i] = clone.getControl(AnimComposer.class);
            LinearBlendSpace space = new LinearBlendSpace(0, 1);
            composers[i].actionBlended("blend", space, "clip0", "clip1").setTransitionLength(0);
            space.setValue(Dancer.BLEND);
            composers[i].setCurrentAction("blend");
            composers[i].setTime(Dancer.SECONDS * i / size);
        }
    }

    private static Node model(Dancer dancer) {
        Joint[] joints = new Joint[Dancer.BONES];
        for (int bone = 0; bone < joints.length; bone++) {
            joints[bone] = new Joint("b" + bone);
            if (bone > 0) {
                joints[Dancer.parentOf(bone)].addChild(joints[bone]);
            }
        }
        AnimComposer composer = new AnimComposer();
        for (int clip = 0; clip < Dancer.CLIPS; clip++) {
            TransformTrack[] tracks = new TransformTrack[joints.length];
            for (int bone = 0; bone < joints.length; bone++) {
                tracks[bone] = track(joints[bone], dancer.keys[clip][bone]);
            }
            AnimClip made = new AnimClip("clip" + clip);
            made.setTracks(tracks);
            composer.addAnimClip(made);
        }
        Node model = new Node();
        model.addControl(composer);
        model.addControl(new SkinningControl(new Armature(joints)));
        return model;
    }

    private static TransformTrack track(Joint joint, Keyframe[] keys) {
        return new TransformTrack(
                joint,
                Dancer.times(),
                Stream.of(keys).map(key -> vector(key.position())).toArray(Vector3f[]::new),
                Stream.of(keys)
                        .map(Keyframe::rotation)
                        .map(turn -> new Quaternion(turn.x, turn.y, turn.z, turn.w))
                        .toArray(Quaternion[]::new),
                Stream.of(keys).map(key -> vector(key.scale())).toArray(Vector3f[]::new));
    }

    private static Vector3f vector(org.joml.Vector3f vector) {
        return new Vector3f(vector.x, vector.y, vector.z);
    }

    /** The composers and the armatures alone: no scene graph is updated, and nothing is skinned. */
    void pose(float dt) {
        for (int i = 0; i < composers.length; i++) {
            composers[i].update(dt);
            armatures[i].update();
        }
    }

    org.joml.Vector3f placeOf(int dancer, int bone) {
        Vector3f place = armatures[dancer].getJoint(bone).getModelTransform().getTranslation();
        return new org.joml.Vector3f(place.x, place.y, place.z);
    }
}
