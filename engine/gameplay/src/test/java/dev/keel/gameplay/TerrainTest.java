package dev.keel.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.gameplay.input.Input;
import dev.keel.physics.RigidBody;
import dev.keel.physics.TriangleMesh;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Levels that are one mesh, or many tiles: the seams must not be felt. */
class TerrainTest extends OnACourse {
    private static final int COLUMNS = 41;

    private interface Surface {
        /** As (ahead, left, height). */
        Vector3f at(int row, float left);
    }

    /** In place of the floor, from 10 m to the right to 10 m to the left. */
    private void lay(int rows, Surface surface) {
        course.world.destroy(course.floor);
        List<Vector3f> points = new ArrayList<>();
        for (int i = 0; i < rows * COLUMNS; i++) {
            Vector3f place = surface.at(i / COLUMNS, i % COLUMNS / 2f - 10);
            points.add(course.point(place.x, place.y, place.z));
        }
        int[] triangles = IntStream.range(0, (rows - 1) * COLUMNS)
                .filter(i -> i % COLUMNS < COLUMNS - 1)
                .flatMap(i -> IntStream.of(i, i + COLUMNS, i + 1, i + 1, i + COLUMNS, i + COLUMNS + 1))
                .toArray();
        course.world.spawn(new Transform(), new RigidBody(new TriangleMesh(points, triangles)));
    }

    private void setOff(float degreesRight) {
        motor.moveSpeed = 4;
        motor.moveAcceleration = 1000;
        input.look(degreesRight, 0);
        input.press(Input.FORWARD);
    }

    @Test
    void itCrossesHillsOnItsFeetAtAnEvenPace() {
        lay(
                30,
                (row, left) ->
                        new Vector3f(row / 2f - 2, left, (float) (0.6 * Math.sin(row / 2f - 2) * Math.cos(left))));
        course.teleport(0, 0, 0.1f);
        course.run(10);
        setOff(20);
        for (int tick = 0; tick < 150; tick++) {
            assertThat(course.ticksInAir(1)).as("tick %d", tick).isZero();
            assertThat(motor.speed).as("tick %d", tick).isCloseTo(4, within(0.1f));
        }
    }

    @Test
    void itTakesStairsThatAreOneMeshBothWays() {
        lay(18, (row, left) -> {
            int risersBehind = (row - 1) / 2;
            int stepsUp = row / 2;
            return new Vector3f(row == 0 ? -5 : row == 17 ? 20 : 1 + risersBehind * 0.3f, left, stepsUp * 0.2f);
        });
        setOff(30);
        assertThat(course.ticksInAir(90)).isZero();
        assertThat(course.height()).isCloseTo(1.6f, MILLIMETRE);
        assertThat(course.ahead()).isCloseTo(5.196f, within(0.1f));

        input.look(180, 0);
        assertThat(course.ticksInAir(90)).isZero();
        assertThat(course.height()).isZero();
    }

    @Test
    void itSlidesAlongAMeshWallAtAnEvenPace() {
        lay(6, (row, left) -> new Vector3f(row == 0 ? -5 : 0.3f, left, Math.max(0, row - 1)));
        assertSlidesEvenly();
    }

    @Test
    void itSlidesAlongAWallOfTilesAtAnEvenPace() {
        course.world.destroy(course.floor);
        for (int left = -9; left < 2; left++) {
            course.box(course.point(0, left, -0.5f), new Vector3f(0.5f));
            course.box(course.point(0.8f, left, 0.5f), new Vector3f(0.5f));
            course.box(course.point(0.8f, left, 1.5f), new Vector3f(0.5f));
        }
        assertSlidesEvenly();
    }

    private void assertSlidesEvenly() {
        setOff(30);
        for (int tick = 0; tick < 150; tick++) {
            course.run(1);
            assertThat(motor.speed).as("tick %d", tick).isCloseTo(2, within(0.1f));
            assertThat(course.ahead()).isCloseTo(0, within(0.003f));
            assertThat(course.height()).isZero();
        }
    }
}
