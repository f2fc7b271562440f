package dev.keel.gameplay.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.testing.GltfFile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadAnimationTest extends WithAnArm {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'start': 'Bnd' | Arm/Animator.start: the animator has no state or clip 'Bnd'. Fix: did you mean 'Bend'?
            'layers': [{'clip': 'Wave'}] | layers[0].clip: the animator has no clip 'Wave'
            'clips': [{'$type': 'BasicClip', 'name': 'Slid'}] | 'arm.glb' has no animation 'Slid'. Fix: did you mean 'Slide'?
            'clips': [{'$type': 'BlendState'}] | this blend has nothing to play
            'clips': [{'$type': 'BlendState', 'motions': ['Rest', 'Run']}] | motions[1]: the animator has no basic clip 'Run'
            'clips': [{'$type': 'BlendState', 'motions': ['Rest'], 'blendWeight': [-1]}] | a weight must be 0 or more
            'clips': [{'$type': 'BlendState', 'motions': ['Rest'], 'clipCount': 2}] | it is 2, and there are 0 files
            'clips': [{'$type': 'BlendSpace1D', 'key': 'speed', 'motions': ['Rest', 'Rest'], 'values': [1, 1]}] | expected 2 ascending values
            'clips': [{'$type': 'BlendSpace1D', 'key': 'sped', 'motions': ['Rest'], 'values': [1]}] | no parameter 'sped', so it is 0 until something sets it. Fix: did you mean 'speed'?
            """)
    void aMistakeInAnAnimatorIsReportedAtItsLineAndTheGameGoesOn(String properties, String message) {
        arm(properties);
        run(0.1);
        assertThat(theProblem()).startsWith("main.scene.json:2:").contains(message);
        assertAt("Hand", 0, 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'transitions': [{'to': 'Rst'}]                       | there is no state 'Rst'. Fix: did you mean 'Rest'?
            'clip': 'Slid'                                       | the animator has no clip 'Slid'. Fix: did you mean 'Slide'?
            'transitions': [{'to': 'Rest', 'when': ['jumpng']}]  | did you mean 'jumping'?
            'lop': false                                         | did you mean 'loop'?
            """)
    void aMistakeInAStateMachineIsReportedAtItsLine(String state, String message) {
        write("arm.stateMachine.json", "{'states': {\n'Rest': {\n" + state + "}}}");
        Animator arm = arm("'stateMachine': 'arm.stateMachine.json'");
        run(0.1);
        assertThat(theProblem()).startsWith("arm.stateMachine.json:3:").contains(message);
        assertThat(arm.state()).isEqualTo("Rest");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'name': 'Elbw'}                               | does not fit 'arm.glb': the skeleton has no bone 'Elbw'. Fix: did you mean 'Elbow'?
            {'name': 'Elbow', 'rotation_keys': [{'w': 0}]} | a quaternion of zeros is no rotation
            {'name': 'Elbow', 'position_keys': [{'x': 1e99}]} | this number is too large
            """)
    void aBadChannelIsReportedAtItsLine(String channel, String message) {
        write("a.animation_clip.json", "{'clip_data': {'total_frame': 1, 'node_channels': [\n" + channel + "]}}");
        arm("'clips': [{'$type': 'BasicClip', 'clipFilePath': 'a.animation_clip.json'}]");
        assertThat(theProblem()).startsWith("a.animation_clip.json:2:").contains(message);
        assertAt("Hand", 0, 2);
    }

    @Test
    void aConditionThatCannotBeReadStopsTheLoad() {
        write("arm.stateMachine.json", "{'anyState': [\n{'when': ['a and b']}]}");
        assertThatThrownBy(() -> arm("'stateMachine': 'arm.stateMachine.json'"))
                .hasMessageContainingAll("arm.stateMachine.json:2:", "a condition is one test");
    }

    @Test
    void aMapOrAMaskOfAnotherSkeletonIsReported() {
        write("a.animation_clip.json", "{'clip_data': {'total_frame': 1, 'node_channels': [{'name': 'Elbow'}]}}");
        write("a.skeleton_map.json", "{'convert': [\n57]}");
        arm("""
                'clips': [{'$type': 'BasicClip', 'clipFilePath': 'a.animation_clip.json',
                           'animSkelMapPath': 'a.skeleton_map.json'}]""");
        assertThat(theProblem()).startsWith("a.skeleton_map.json:2:").contains("to bone 57, and the skeleton has 4");

        write("a.mask.json", "{'bones': [\n'Knee']}");
        arm("'layers': [{'clip': 'Bend', 'mask': 'a.mask.json'}]");
        assertThat(theProblem()).startsWith("a.mask.json:2:").contains("no bone 'Knee'");
    }

    @Test
    void aGltfClipOfAnotherSkeletonIsReportedOnceForAllWhoPlayIt() {
        GltfFile kick = new GltfFile();
        kick.add("nodes", "{'name': 'Knee'}");
        kick.animate("Kick", 0, "scale", "LINEAR", new float[] {0}, 1, 1, 1).write(folder.resolve("kick.glb"));
        write("arm.prefab.json", """
                {'keel': 1, 'components': {'Animator': {'skeletonFilePath': 'arm.glb',
                 'clips': [{'$type': 'BasicClip', 'clipFilePath': 'kick.glb'}]}}}""");
        scene("{'name': 'Arm', 'prefab': 'arm.prefab.json'}, {'prefab': 'arm.prefab.json'}");
        assertThat(theProblem()).startsWith("arm.prefab.json:2:").contains("'kick.glb' does not fit 'arm.glb'");
    }

    @Test
    void aCallWithAWrongNameOrNumberThrowsAndChangesNothing() {
        Animator arm = arm("'start': 'Slide'");
        assertThatThrownBy(() -> arm.play("Bnd")).hasMessageContaining("did you mean 'Bend'?");
        assertThatThrownBy(() -> arm.bone("hand")).hasMessageContaining("did you mean 'Hand'?");
        assertThatThrownBy(() -> arm.set("x", Float.NaN)).hasMessageContaining("cannot be NaN");
        assertThatThrownBy(() -> arm.seek(2)).hasMessageContaining("from 0 to 1");
        arm.speed = Float.NaN;
        run(0.5);
        assertAt("Hand", 0, 2);
        assertThat(arm.state()).isEqualTo("Slide");
    }

    @Test
    void aModelThatIsCutShortGivesOneProblemThatNamesIt() throws IOException {
        byte[] whole = GltfFile.arm().binary();
        for (int length = 0; length < whole.length; length += 97) {
            Files.write(folder.resolve("arm.glb"), Arrays.copyOf(whole, length));
            arm("'start': 'Bend'").play("Slide");
            run(0.05);
            assertThat(theProblem()).startsWith("arm.glb");
        }
    }

    @Test
    void noNumberInAModelMakesItThrow() throws IOException {
        String text = GltfFile.arm().text();
        List<MatchResult> numbers =
                Pattern.compile("(?<=[ \\[])\\d+").matcher(text).results().toList();
        List<String> wrong = List.of("-1", "0", "1", "3", "7", "0.5", "2147483647", "1e30", "null", "[]");
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            MatchResult number = numbers.get(random.nextInt(numbers.size()));
            Files.writeString(
                    folder.resolve("arm.gltf"),
                    text.substring(0, number.start())
                            + wrong.get(random.nextInt(wrong.size()))
                            + text.substring(number.end()));
            Animator arm = animator("'skeletonFilePath': 'arm.gltf'");
            run(0.05);
            arm.pose();
            assertThat(problems)
                    .allMatch(problem -> problem.matches("arm.gltf:\\d+:\\d+: .*") && !problem.contains("Exception"));
            problems.clear();
        }
    }
}
