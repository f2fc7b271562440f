package dev.keel.render.internal.solid;

import static dev.keel.render.internal.solid.Figure.ACCENT;
import static dev.keel.render.internal.solid.Figure.JOINT;
import static dev.keel.render.internal.solid.Figure.SHELL;
import static dev.keel.render.internal.solid.Figure.VISOR;

import dev.keel.gameplay.animation.Skeleton;
import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.gameplay.internal.meshes.MeshFiles;
import dev.keel.gameplay.visual.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A solid body for a skeleton whose mesh is absent. Bones with the names of a person's get a person's proportions, and any
 * other skeleton gets a limb for each bone.
 */
final class Mannequin {
    /** Thicknesses are given for a body whose joints span this far. */
    private static final float SPAN = 1.8f;

    private static final Matrix3f ROUND = new Matrix3f();

    private final List<Bone> bones = new ArrayList<>();

    private final Limbs limbs;
    private final float unit;
    private final Vector3f up = new Vector3f();
    private final Vector3f ahead = new Vector3f();

    private record Bone(int index, BodyPart part, Vector3fc at, List<Bone> children) {}

    private Mannequin(Skeleton skeleton) {
        int count = Math.min(skeleton.size(), Shape.MOST_JOINTS);
        List<Bone> all = new ArrayList<>();
        Vector3f least = new Vector3f(Float.MAX_VALUE);
        Vector3f most = new Vector3f(-Float.MAX_VALUE);
        for (int index = 0; index < count; index++) {
            Vector3f at =
                    skeleton.inverseBind(index).invertAffine(new Matrix4f()).getTranslation(new Vector3f());
            Bone bone = new Bone(index, BodyPart.of(skeleton.name(index)), at, new ArrayList<>());
            all.add(bone);
            int parent = skeleton.parent(index);
            if (at.isFinite() && skeleton.isJoint(index)) {
                bones.add(bone);
                least.min(at);
                most.max(at);
            }
            if (at.isFinite() && parent >= 0) {
                all.get(parent).children.add(bone);
            }
        }
        unit = most.sub(least).get(most.maxComponent()) / SPAN;
        limbs = new Limbs(0.02f * unit);
    }

    /** Its joints count the skeleton's bones. Empty if they are all in one place. */
    static Optional<Gltf.Piece> of(Skeleton skeleton) {
        Mannequin body = new Mannequin(skeleton);
        if (body.unit > 0) {
            if (body.findItsFront()) {
                body.bones.forEach(body::addToPerson);
            } else {
                body.bones.forEach(body::addToCreature);
            }
        }
        return Optional.of(body.limbs.build())
                .filter(mesh -> mesh.triangles().length > 0)
                .map(mesh -> new Gltf.Piece(-1, new Matrix4f(), mesh, MeshFiles.NO_MATERIAL, null));
    }

    private List<Bone> all(BodyPart part) {
        return bones.stream().filter(bone -> bone.part == part).toList();
    }

    /** False if it is no person. */
    private boolean findItsFront() {
        List<Bone> thighs = all(BodyPart.THIGH);
        if (thighs.size() != 2
                || all(BodyPart.HEAD).isEmpty()
                || all(BodyPart.FOREARM).isEmpty()) {
            return false;
        }
        all(BodyPart.HEAD).get(0).at.sub(hips(), up).normalize();
        thighs.get(0).at.sub(thighs.get(1).at, ahead).cross(up).normalize();
        // Toes point ahead. Without any, glTF's models face +Z and Piccolo's -Y.
        Vector3f hint = new Vector3f(0, -1, 1).mul(1e-3f * unit);
        all(BodyPart.FOOT)
                .forEach(foot -> foot.children.forEach(toe -> hint.add(toe.at).sub(foot.at)));
        ahead.mul(ahead.dot(hint) < 0 ? -1 : 1);
        return ahead.isFinite();
    }

    private Vector3f hips() {
        List<Bone> thighs = all(BodyPart.THIGH);
        return thighs.get(0).at.lerp(thighs.get(1).at, 0.5f, new Vector3f());
    }

    private void addToCreature(Bone bone) {
        if (bone.part != BodyPart.HELPER) {
            float thickest = 0;
            for (Bone child : bone.children) {
                float radius = Math.min(0.07f, 0.18f * bone.at.distance(child.at) / unit);
                limb(bone, SHELL, bone.at, 0.9f * radius, child.at, 0.6f * radius, ROUND);
                thickest = Math.max(thickest, radius);
            }
            ball(bone, ACCENT, bone.at, Math.max(0.015f, thickest), ROUND);
        }
    }

    private void addToPerson(Bone bone) {
        switch (bone.part) {
            case PELVIS -> addPelvis(bone);
            case SPINE -> addSpine(bone);
            case NECK -> reach(bone, JOINT, 0.05f, 0.042f);
            case HEAD -> addHead(bone);
            case COLLAR -> reach(bone, JOINT, 0.045f, 0.04f);
            case UPPER_ARM -> addJointed(bone, ACCENT, 0.072f, 0.056f, 0.042f);
            case FOREARM -> addJointed(bone, JOINT, 0.043f, 0.047f, 0.032f);
            case HAND -> addHand(bone);
            case FINGER -> addFinger(bone);
            case THIGH -> addJointed(bone, JOINT, 0.078f, 0.09f, 0.06f);
            case SHIN -> addJointed(bone, ACCENT, 0.06f, 0.064f, 0.042f);
            case FOOT -> addFoot(bone);
            case TOE, HELPER, OTHER -> {}
        }
    }

    private void addPelvis(Bone bone) {
        if (bone.children.stream().noneMatch(child -> child.part == BodyPart.PELVIS)) {
            Vector3f middle = hips().fma(0.025f * unit, up);
            Vector3f side = up.cross(ahead, new Vector3f()).mul(0.055f * unit);
            limb(bone, SHELL, middle.sub(side, new Vector3f()), 0.11f, middle.add(side), 0.11f, ROUND);
        }
    }

    /** A dark waist widens into a light chest, whichever bones the back is made of. */
    private void addSpine(Bone bone) {
        Vector3f hips = hips();
        float length = all(BodyPart.HEAD).get(0).at.distance(hips);
        Matrix3f flat = squash(ahead, 0.68f).mul(squash(up, 0.6f));
        bone.children.stream()
                .filter(child ->
                        child.part == BodyPart.SPINE || child.part == BodyPart.NECK || child.part == BodyPart.HEAD)
                .findFirst()
                .ifPresent(next -> {
                    float from = bone.at.sub(hips, new Vector3f()).dot(up) / length;
                    float to = next.at.sub(hips, new Vector3f()).dot(up) / length;
                    Vector3f end = new Vector3f(next.at).fma(next.part == BodyPart.SPINE ? 0 : -0.11f * unit, up);
                    if (to < 0.45f && next.part == BodyPart.SPINE) {
                        limb(bone, JOINT, bone.at, 0.105f, end, 0.105f, flat);
                    } else {
                        limb(bone, SHELL, bone.at, girth(from), end, girth(to), flat);
                    }
                    if (next.part != BodyPart.SPINE) {
                        Vector3f pack = bone.at.lerp(end, 0.3f, new Vector3f()).fma(-0.115f * unit, ahead);
                        ball(bone, ACCENT, pack, 0.11f, squash(ahead, 0.5f));
                    }
                });
    }

    private static float girth(float height) {
        return 0.125f + 0.055f * Math.max(0, Math.min(1, (height - 0.25f) / 0.45f));
    }

    private void addHead(Bone bone) {
        if (bone.index == all(BodyPart.HEAD).get(0).index) {
            Vector3f middle = new Vector3f(bone.at).fma(0.075f * unit, up).fma(0.02f * unit, ahead);
            ball(bone, SHELL, middle, 0.108f, squash(up, 1.15f));
            ball(bone, VISOR, middle.fma(0.045f * unit, ahead), 0.088f, squash(up, 0.62f));
        }
    }

    /** A ball, and a shell that stops short of it and of the next. */
    private void addJointed(Bone bone, Color color, float joint, float near, float far) {
        ball(bone, color, bone.at, joint, ROUND);
        bone.children.stream()
                .filter(child -> child.part != BodyPart.HELPER && child.part != BodyPart.OTHER)
                .findFirst()
                .ifPresent(next -> limb(
                        bone,
                        SHELL,
                        bone.at.lerp(next.at, 0.22f, new Vector3f()),
                        near,
                        bone.at.lerp(next.at, 0.86f, new Vector3f()),
                        far,
                        ROUND));
    }

    private void addHand(Bone bone) {
        ball(bone, JOINT, bone.at, bone.children.isEmpty() ? 0.05f : 0.03f, ROUND);
        reach(bone, JOINT, 0.026f, 0.016f);
    }

    private void addFinger(Bone bone) {
        for (Bone next : bone.children) {
            // The last joint of a finger is seldom its tip.
            float length = next.children.isEmpty() && next.part == BodyPart.FINGER ? 1.5f : 1;
            limb(bone, SHELL, bone.at, 0.012f, bone.at.lerp(next.at, length, new Vector3f()), 0.011f, ROUND);
        }
    }

    /** A shoe, whose sole is level with the toes. */
    private void addFoot(Bone bone) {
        Vector3f toe = bone.children.isEmpty()
                ? new Vector3f(bone.at).fma(0.14f * unit, ahead).fma(-0.07f * unit, up)
                : new Vector3f(bone.children.get(0).at);
        float drop = bone.at.sub(toe, new Vector3f()).dot(up);
        Vector3f heel = new Vector3f(bone.at).fma(0.05f * unit - drop, up);
        ball(bone, JOINT, bone.at, 0.043f, ROUND);
        limb(bone, ACCENT, heel, 0.06f, toe.fma(0.035f * unit, up).fma(0.02f * unit, ahead), 0.047f, ROUND);
    }

    private void reach(Bone bone, Color color, float near, float far) {
        for (Bone next : bone.children) {
            if (next.part != BodyPart.HELPER) {
                limb(bone, color, bone.at, near, next.at, far, ROUND);
            }
        }
    }

    private void ball(Bone bone, Color color, Vector3fc at, float radius, Matrix3f squash) {
        limb(bone, color, at, radius, at, radius, squash);
    }

    private void limb(Bone bone, Color color, Vector3fc from, float near, Vector3fc to, float far, Matrix3f squash) {
        limbs.add(bone.index, color, from, near * unit, to, far * unit, squash);
    }

    /** Scales along one direction. */
    private static Matrix3f squash(Vector3fc along, float scale) {
        Matrix3f matrix = new Matrix3f();
        for (int axis = 0; axis < 3; axis++) {
            matrix.setColumn(axis, matrix.getColumn(axis, new Vector3f()).fma((scale - 1) * along.get(axis), along));
        }
        return matrix;
    }
}
