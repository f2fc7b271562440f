package dev.keel.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.data.References;
import dev.keel.data.TextForm;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class EulerTest {
    @Test
    void anglesMeanWhatASceneMeansByThem() {
        Object read = new TextForm(new TypeRegistry(), References.NONE)
                .read("{\"$degrees\": [10, 20, 30]}", ValueType.of(Quaternionf.class));
        assertThat(Euler.toRotation(new Vector3f(10, 20, 30)).equals((Quaternionf) read, 1e-6f))
                .isTrue();
    }

    @Test
    void anyAnglesComeBackFromTheirRotationGivenThoseJustBefore() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            Vector3f degrees =
                    new Vector3f(random.nextInt(-48, 48), random.nextInt(-48, 48), random.nextInt(-48, 48)).mul(15);
            Vector3f back = Euler.toDegrees(Euler.toRotation(degrees), new Vector3f(degrees).add(3, -3, 0));
            assertThat(back.distance(degrees)).as("%s as %s", degrees, back).isLessThan(1e-3f);
        }
    }
}
