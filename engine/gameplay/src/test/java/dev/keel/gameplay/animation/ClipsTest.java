package dev.keel.gameplay.animation;

import static java.lang.Math.cos;
import static java.lang.Math.sin;
import static java.lang.Math.toRadians;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import dev.keel.testing.GltfFile;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClipsTest extends WithAnArm {
    @Test
    void theFirstAnimationOfAFilePlaysAndLoops() {
        assertThat(arm("'speed': 1").state()).isEqualTo("Rest");
        arm("'start': 'Slide'");
        run(0.5);
        assertAt("Hand", 0.5, 2);
        run(2.25);
        assertAt("Hand", 0.75, 2);
    }

    @Test
    void aRotationTurnsEvenlyBetweenItsKeys() {
        arm("'start': 'Bend'");
        run(0.25);
        assertAt("Hand", -sin(toRadians(22.5)), 1 + cos(toRadians(22.5)));
    }

    @Test
    void stepsHoldAndSplinesFollowTheirSlopes() {
        float[] times = {1, 3};
        GltfFile.arm()
                .animate("Step", 0, "translation", "STEP", times, 1, 0, 0, 5, 0, 0)
                .animate("Spline", 0, "translation", "CUBICSPLINE", times, new float[] {
                    0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0
                })
                .write(folder.resolve("arm.glb"));
        arm("'start': 'Step'");
        assertAt("Shoulder", 1, 0);
        run(2.9);
        assertAt("Shoulder", 1, 0);
        arm("'start': 'Spline'");
        run(2);
        assertAt("Shoulder", 2, 0);
    }

    @Test
    void aSinglePlayHoldsItsLastPoseAndSaysSoOnce() {
        Animator arm = arm("'fade': 0");
        List<String> ended = new ArrayList<>();
        arm.clipEnded.connect(ended::add);
        arm.playOnce("Bend");
        run(59 / 60.0);
        assertThat(arm.isFinished()).isFalse();
        run(1 / 60.0);
        assertThat(arm.isFinished()).isTrue();
        run(1);
        assertAt("Hand", -1, 1);
        assertThat(ended).containsExactly("Bend");
    }

    @Test
    void speedTheClipsLengthAndTheClockAllScaleTime() {
        arm("'speed': 0.5, 'clips': [{'$type': 'BasicClip', 'name': 'Slide', 'clipFileLength': 0.5}]");
        run(0.25);
        assertAt("Shoulder", 0.5, 0);
        world.clock().setPaused(true);
        run(0.25);
        assertAt("Shoulder", 0.5, 0);
    }

    @Test
    void aCrossFadeMovesFromOneRunningClipToTheOtherAndAnInterruptionDoesNotJump() {
        Animator arm = arm("'start': 'Slide'");
        run(1);
        arm.play("Rest", 0.5f);
        assertAt("Shoulder", 1, 0);
        run(0.25);
        assertAt("Shoulder", 1.25 / 2, 0);
        arm.play("Bend", 0.25f);
        assertAt("Shoulder", 1.25 / 2, 0);
        run(0.25);
        assertAt("Shoulder", 0, 0);
    }

    @Test
    void playingWhatPlaysDoesNotRestartIt() {
        Animator arm = arm("'start': 'Slide'");
        run(1);
        arm.play("Slide");
        assertThat(arm.phase()).isCloseTo(0.5f, within(1e-4f));
    }

    @Test
    void aBlendMixesByWeightAtOnePhaseAndTakesTheMeanLength() {
        arm("'clips': [{'$type': 'BlendState', 'motions': ['Rest', 'Slide'], 'blendWeight': [1, 3]}]");
        run(1.75 * 0.4);
        assertAt("Shoulder", 0.75 * 0.8, 0);
    }

    @Test
    void aMaskKeepsALaterMotionOffItsBones() {
        write("forearm.mask.json", "{'bones': ['Elbow']}");
        Animator arm = arm("""
                'clips': [{'$type': 'BlendState', 'motions': ['Slide', 'Bend'],
                           'blendMaskFilePath': [null, 'forearm.mask.json']}]""");
        arm.seek(1);
        assertAt("Hand", 2 - sin(toRadians(45)), 1 + cos(toRadians(45)));
    }

    @ParameterizedTest
    @CsvSource({"-5,0", "1,0", "1.5,0.5", "3,2", "4,1", "99,0"})
    void aBlendSpaceMixesTheTwoMotionsAroundItsParameter(float pace, double x) {
        Animator arm = arm("""
                'clips': [{'$type': 'BlendSpace1D', 'key': 'pace', 'values': [1, 3, 5],
                           'motions': ['Rest', 'Slide', 'Rest']}], 'parameters': {'pace': 0}""");
        arm.set("pace", pace);
        arm.advance(0);
        arm.seek(1);
        assertAt("Shoulder", x, 0);
    }

    @Test
    void aLayerPlaysOverTheStateOnItsOwnBonesAtItsOwnPace() {
        write("forearm.mask.json", "{'except': ['Shoulder'], 'bones': ['Elbow']}");
        Animator arm =
                arm("'start': 'Slide', 'layers': [{'clip': 'Bend', 'mask': 'forearm.mask.json', 'loop': false}]");
        run(1.5);
        assertAt("Hand", 0.5, 1);
        arm.layers.get(0).weight = 0;
        assertAt("Hand", 1.5, 2);
    }

    @ParameterizedTest
    @CsvSource({"150,0.0166666667", "1,2.5", "10,0.25"})
    void eachEventComesOnceARoundAndInOrderWhateverTheStep(int ticks, float dt) {
        Animator arm = arm("""
                'clips': [{'$type': 'BasicClip', 'name': 'Bend', 'events': [
                  {'name': 'end', 'phase': 1}, {'name': 'start', 'phase': 0}, {'name': 'late', 'phase': 0.75}]}]""");
        List<String> events = new ArrayList<>();
        arm.animationEvent.connect(events::add);
        for (int tick = 0; tick < ticks; tick++) {
            arm.advance(dt);
        }
        assertThat(events).containsExactly("start", "late", "end", "start", "late", "end", "start");
    }

    @Test
    void aClipOfAnotherFileFindsItsBonesByName() {
        GltfFile wave = new GltfFile();
        wave.add("nodes", "{'name': 'Hand'}");
        wave.animate("Take 001", 0, "translation", "LINEAR", new float[] {0}, 3, 1, 0)
                .write(folder.resolve("wave.gltf"));
        arm("'clips': [{'$type': 'BasicClip', 'name': 'wave', 'clipFilePath': 'wave.gltf'}]");
        run(0.1);
        assertAt("Hand", 3, 2);
    }

    @Test
    void anUnevenScaleShearsTheBonesBelowItAsGltfHasIt() {
        GltfFile file = new GltfFile();
        file.add("nodes", "{'scale': [3, 1, 1], 'children': [1]}");
        file.add("nodes", "{'rotation': [0, 0, 0.70710678, 0.70710678], 'children': [2]}");
        file.add("nodes", "{'name': 'Tip', 'translation': [0, 1, 0]}");
        file.write(folder.resolve("arm.glb"));
        Matrix4f[] matrices = {new Matrix4f(), new Matrix4f(), new Matrix4f()};
        arm("'speed': 1").pose().matrices(matrices);
        assertAt("Tip", -3, 0);
        assertThat(matrices[2].getTranslation(new Vector3f()).distance(-3, 0, 0))
                .isLessThan(1e-4f);
    }

    @Test
    void aPoseForDrawingLiesBetweenTheLastTwoTicks() {
        Animator arm = arm("'start': 'Slide'");
        world.step(0.1f);
        world.step(0.1f);
        assertThat(arm.pose(0.25f).bone(0, new Transform()).position.x).isCloseTo(0.125f, within(1e-5f));
    }

    @Test
    void anObjectOnABoneFollowsItInTheSameTick() {
        scene("""
                {'name': 'Arm', 'components': {'Transform': {'position': [10, 0, 0]},
                   'Animator': {'skeletonFilePath': 'arm.glb', 'start': 'Slide'}},
                 'children': [{'name': 'Sword', 'components': {
                   'OnBone': {'bone': 'Hand', 'offset': {'position': [0, 0.5, 0]}}}}]}""");
        Entity sword = world.find("Arm/Sword").orElseThrow();
        run(1);
        assertThat(Transforms.inWorld(world, sword, new Transform()).position.distance(11, 2.5f, 0))
                .isLessThan(1e-4f);
    }

    @Test
    void anEditOfTheClipsShowsAtOnce() {
        Animator arm = arm("'clips': [{'$type': 'BasicClip', 'name': 'move', 'animation': 'Rest'}]");
        run(0.5);
        ((BasicClip) arm.clips.get(0)).animation = "Slide";
        assertAt("Shoulder", 1, 0);
    }
}
