package dev.keel.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.animation.Animator;
import dev.keel.gameplay.animation.BasicClip;
import dev.keel.gameplay.animation.SkeletonPose;
import dev.keel.physics.Box;
import dev.keel.physics.RigidBody;
import dev.keel.physics.Shape;
import dev.keel.piccolo.PiccoloFormat;
import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import dev.keel.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Piccolo samples' bones and boxes against the values that were computed from their files. */
class SampleAnimationTest {
    @TempDir
    Path folder;

    private static Tree expected(String project) throws IOException {
        return Tree.parse(Files.readString(Checkout.sample("piccolo/expected.json")))
                .at("projects", project);
    }

    private static World load(String project) {
        World world = new World();
        world.onProblem(
                problem -> assertThat(problem.isError()).as("%s", problem).isFalse());
        Project.open(Checkout.sample("piccolo/" + project), new PiccoloFormat()).load(world);
        return world;
    }

    private static void assertNear(Vector3f actual, Tree expected) {
        assertThat(new double[] {actual.x, actual.y, actual.z}).containsExactly(expected.numbers(), within(1e-4));
    }

    private static void assertPose(Animator animator, Tree expected) {
        assertThat(expected.at("model").keys()).isNotEmpty().allSatisfy(bone -> {
            SkeletonPose pose = animator.pose();
            assertNear(pose.bone(pose.skeleton().indexOf(bone), new Transform()).position, expected.at("model", bone));
            assertNear(animator.bone(bone).position, expected.at("world", bone));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"main", "homework3"})
    void thePosesAndBoundingBoxesAreAsExpected(String project) throws IOException {
        Tree expected = expected(project);
        try (World world = load(project)) {
            assertBoxes(world, expected.at("objects").list());
            Animator player = world.get(world.find("Player").orElseThrow(), Animator.class);
            if (project.equals("main")) {
                Tree sample = expected.at("clip_samples", 1);
                player.seek((float) sample.at("phase").number());
                assertPose(player, sample);
            } else {
                assertBlendSpace(player, expected.at("blend_space_samples").list());
            }

            player.clips.clear();
            player.blendState.clipCount = 0;
            assertThat(player.pose().skeleton().size())
                    .isEqualTo((int) expected.at("bone_count").number());
            assertPose(player, expected.at("bind_pose"));

            BasicClip clip = new BasicClip();
            player.clips.add(clip);
            assertThat(expected.at("clip_samples").list()).isNotEmpty().allSatisfy(sample -> {
                clip.clipFilePath = new Asset(sample.at("clip").text());
                player.seek((float) sample.at("phase").number());
                assertPose(player, sample);
            });
        }
    }

    private static void assertBlendSpace(Animator player, List<Tree> samples) {
        assertThat(samples).isNotEmpty().allSatisfy(sample -> {
            player.set("speed", (float) sample.at("speed").number());
            player.play(sample.at("name").text(), 0);
            player.seek(0);
            player.advance(
                    (float) (sample.at("phase").number() * sample.at("length").number()));
            assertPose(player, sample);
        });
    }

    private static void assertBoxes(World world, List<Tree> objects) {
        Map<String, Integer> seen = new HashMap<>();
        assertThat(objects)
                .filteredOn(object -> object.keys().contains("aabb_min"))
                .hasSize((int) world.query().with(RigidBody.class).count())
                .allSatisfy(object -> {
                    String name = object.at("name").text();
                    int index = seen.merge(name, 1, Integer::sum) - 1;
                    List<Vector3f> corners = cornersOf(
                            world, world.find("\"" + name + "\"[" + index + "]").orElseThrow());
                    Vector3f least = new Vector3f(Float.MAX_VALUE);
                    Vector3f most = new Vector3f(-Float.MAX_VALUE);
                    corners.forEach(least::min);
                    corners.forEach(most::max);
                    assertNear(least, object.at("aabb_min"));
                    assertNear(most, object.at("aabb_max"));
                });
    }

    private static List<Vector3f> cornersOf(World world, Entity body) {
        Transform object = Transforms.inWorld(world, body, new Transform());
        List<Vector3f> corners = new ArrayList<>();
        for (Shape shape : world.read(body, RigidBody.class).shapes) {
            Transform place = Transforms.compose(object, shape.localTransform, new Transform());
            for (int corner = 0; corner < 8; corner++) {
                corners.add(new Vector3f((corner & 1) * 2 - 1, (corner & 2) - 1, (corner & 4) / 2f - 1)
                        .mul(((Box) shape.geometry).halfExtents)
                        .mul(place.scale)
                        .rotate(place.rotation)
                        .add(place.position));
            }
        }
        return corners;
    }

    @Test
    void thePlayerGoesThroughTheStatesInTheTablesOrderAndASaveResumesThem() throws IOException {
        Path input = Files.writeString(
                folder.resolve("input.txt"), "10 +jump\n11 -jump\n130 +left\n240 +jump\n241 -jump\n380 -left\n");
        Path save = folder.resolve("game.save");
        List<String> states = states("--input", input, "--frames=480");
        assertThat(IntStream.range(0, states.size())
                        .filter(tick -> tick == 0 || !states.get(tick).equals(states.get(tick - 1)))
                        .mapToObj(states::get))
                .containsExactly(
                        "idle",
                        "jump_start_from_idle",
                        "jump_loop_from_idle",
                        "jump_end_from_idle",
                        "idle",
                        "walk_start",
                        "walk_run",
                        "jump_start_from_walk_run",
                        "jump_loop_from_walk_run",
                        "jump_end_from_walk_run",
                        "walk_run",
                        "idle");

        states("--input", input, "--frames=243", "--save", save);
        assertThat(states("--input", input, "--frames=237", "--resume", save)).isEqualTo(states.subList(243, 481));
    }

    private static List<String> states(Object... options) {
        List<Object> arguments = new ArrayList<>(List.of(
                "play", Checkout.sample("piccolo/homework3"), "--headless", "--trace", "Player/Animator.state"));
        arguments.addAll(List.of(options));
        return Run.keel(arguments.toArray()).jsonLines().stream()
                .map(line -> line.at("values", "Player/Animator.state").text())
                .toList();
    }
}
