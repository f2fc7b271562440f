package dev.keel.cli;

import static dev.keel.cli.Run.keel;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.World;
import dev.keel.gameplay.objects.Motion;
import dev.keel.gameplay.objects.ObjectsModule;
import dev.keel.orx.OrxFormat;
import dev.keel.scene.Project;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import dev.keel.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command on Orx's own files, against what Orx made of them. */
class OrxSamplesTest {
    private static final double TOLERANCE = 0.01;

    @TempDir
    Path folder;

    private static List<Path> samplesWith(String ending) throws IOException {
        try (Stream<Path> files = Files.walk(Checkout.sample("orx"))) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    private static Path iniOf(Path expected) {
        return expected.resolveSibling(expected.getFileName().toString().replaceFirst("\\..*", ".ini"));
    }

    @Test
    void configPrintsWhatOrxResolves() throws IOException {
        assertThat(samplesWith(".expected.json")).hasSizeGreaterThan(20).allSatisfy(expected -> {
            Tree printed = keel("config", iniOf(expected)).json();
            Tree wanted = Tree.parse(Files.readString(expected));
            assertThat(printed.keys()).containsExactlyInAnyOrderElementsOf(wanted.keys());
            for (String section : wanted.keys()) {
                assertThat(printed.at(section).node().means(wanted.at(section).node()))
                        .as("[%s] is %s, and should be %s", section, printed.at(section), wanted.at(section))
                        .isTrue();
            }
        });
    }

    @Test
    void everySampleChecksWithoutAnErrorOrAPropertyThatKeelLacks() throws IOException {
        assertThat(samplesWith(".expected.json")).allSatisfy(expected -> {
            Run run = keel("check", iniOf(expected));
            assertThat(run.status()).as(run.out()).isZero();
            assertThat(run.out()).doesNotContain("unknown");
        });
    }

    @Test
    void everyTraceIsMatchedFrameForFrameBeforeAndAfterConversion() throws IOException {
        assertThat(samplesWith(".trace.json")).hasSizeGreaterThan(2).allSatisfy(file -> {
            Path converted = folder.resolve(file.getFileName());
            assertThat(keel("convert", iniOf(file), converted).status()).isZero();
            Tree traces = Tree.parse(Files.readString(file));
            assertThat(traces.keys()).allSatisfy(root -> {
                assertMatches(iniOf(file), root, traces.at(root).list());
                assertMatches(converted, root, traces.at(root).list());
            });
        });
    }

    /** A trace of the command has poses alone, so speeds are read from the world. */
    @Test
    void everySpeedInTheTracesIsMatched() throws IOException {
        assertThat(samplesWith(".trace.json")).allSatisfy(file -> {
            Tree traces = Tree.parse(Files.readString(file));
            assertThat(traces.keys()).allSatisfy(root -> {
                try (World world = new World()) {
                    Project.open(iniOf(file), new OrxFormat()).load(world, root);
                    world.install(new ObjectsModule());
                    for (Tree frame : traces.at(root).list()) {
                        frame.list().forEach(wanted -> assertHasSpeed(world, wanted));
                        world.step(0.0625f);
                    }
                }
            });
        });
    }

    private static void assertHasSpeed(World world, Tree wanted) {
        Vector3f position = vector(wanted.at("position"));
        List<Vector3f> speeds = world.query().with(Transform.class).entities().stream()
                .filter(object -> wanted.at("name").text().equals(world.name(object)))
                .filter(object -> Transforms.inWorld(world, object, new Transform())
                        .position
                        .equals(position, (float) TOLERANCE))
                .map(object ->
                        world.has(object, Motion.class) ? world.read(object, Motion.class).velocity : new Vector3f())
                .toList();
        assertThat(speeds)
                .as("%s in frame %d", wanted, world.frame())
                .anyMatch(speed -> speed.equals(vector(wanted.at("speed")), (float) TOLERANCE));
    }

    private static Vector3f vector(Tree list) {
        double[] numbers = list.numbers();
        return new Vector3f().set(numbers[0], numbers[1], numbers[2]);
    }

    private static void assertMatches(Path project, String root, List<Tree> frames) {
        List<Tree> played = keel(
                        "play",
                        project,
                        "--scene",
                        root,
                        "--headless",
                        "--trace",
                        "*",
                        "--dt",
                        0.0625,
                        "--frames",
                        frames.size() - 1)
                .jsonLines();
        assertThat(played).hasSameSizeAs(frames);
        for (int frame = 0; frame < frames.size(); frame++) {
            List<Tree> left = new ArrayList<>(played.get(frame).at("objects").list());
            for (Tree wanted : frames.get(frame).list()) {
                Optional<Tree> match =
                        left.stream().filter(object -> isAlike(object, wanted)).findFirst();
                assertThat(match)
                        .as("%s in frame %d of %s, among %s", wanted, frame, root, left)
                        .isPresent();
                left.remove(match.orElseThrow());
            }
            assertThat(left)
                    .as("what is left over in frame %d of %s", frame, root)
                    .isEmpty();
        }
    }

    private static boolean isAlike(Tree object, Tree wanted) {
        double[] turn = object.at("rotation").numbers();
        double degrees = Math.toDegrees(2 * Math.atan2(turn[2], turn[3]));
        return object.at("name").text().equals(wanted.at("name").text())
                && Math.abs(Math.IEEEremainder(degrees - wanted.at("rotation").number(), 360)) <= TOLERANCE
                && Stream.of("position", "scale").allMatch(key -> {
                    double[] numbers = wanted.at(key).numbers();
                    return IntStream.range(0, numbers.length)
                            .allMatch(i -> Math.abs(object.at(key, i).number() - numbers[i]) <= TOLERANCE);
                });
    }
}
