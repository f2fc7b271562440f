package dev.keel.gameplay.animation;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.Order;
import dev.keel.ecs.Requires;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Reflect;
import dev.keel.scene.Faults;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;

/** Keeps an object on a bone of its parent's {@link Animator}, as a sword stays in a hand. */
@Reflect
@Requires(Transform.class)
@Order(after = Animator.class)
public final class OnBone extends Behaviour {
    /** The bone's name. */
    public String bone = "";

    /** Where the object is, relative to the bone. */
    public Transform offset = new Transform();

    private final transient Transform place = new Transform();

    public OnBone() {}

    @Override
    protected void update(float dt) {
        if (findPlace()) {
            world().set(entity(), place);
        }
    }

    /** False, with a report, if there is no such bone. */
    boolean findPlace() {
        Entity parent = world().parent(entity());
        if (parent == null || !world().has(parent, Animator.class)) {
            return refuse(Problem.error("the object's parent has no Animator")
                    .withFix("make it a child of the animated object"));
        }
        Animator animator = world().get(parent, Animator.class);
        SkeletonPose pose = animator.pose();
        int index = pose.skeleton().indexOf(bone);
        if (index < 0) {
            return !animator.lacksItsFile(pose.skeleton())
                    && refuse(pose.skeleton().noSuchBone(bone));
        }
        Transforms.compose(pose.bone(index, place), offset, place);
        return true;
    }

    private boolean refuse(Problem problem) {
        Faults.reportOnce(world(), entity(), "OnBone.bone", problem);
        return false;
    }
}
