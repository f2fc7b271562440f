package dev.keel.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ViewportTest {
    private static Quaternionf turn(double degrees) {
        return new Quaternionf().rotationY((float) Math.toRadians(degrees));
    }

    @Test
    void aSnappedTurnIsAWholeNumberOfSteps() {
        assertThat(Gizmo.onStep(turn(45.0198), 15).equals(turn(45), 1e-6f)).isTrue();
        assertThat(Gizmo.onStep(turn(-29.97), 15).equals(turn(-30), 1e-6f)).isTrue();
        assertThat(Gizmo.onStep(turn(0), 15).equals(turn(0), 1e-6f)).isTrue();
    }

    @Test
    void aBodyFromAMeshFileIsOutlinedOutsidePlay(@TempDir Path folder) {
        try (Bench bench = new Bench(folder)) {
            bench.write("ramp.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\nf 1 2 4\nf 1 3 4\nf 2 3 4\n");
            bench.write(Bench.SCENE, """
                    { 'keel': 1, 'objects': [{ 'name': 'Ramp', 'components': {
                      'RigidBody': { 'shapes': [{ 'geometry': { '$type': 'ConvexHull', 'file': 'ramp.obj' } }] } } }] }
                    """);
            Session session = bench.edit();
            Marks.colliders(session.world(), true);

            assertThat(session.document().isOpen()).isTrue();
            assertThat(bench.log).isEmpty();
        }
    }
}
