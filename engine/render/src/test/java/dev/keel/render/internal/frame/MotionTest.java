package dev.keel.render.internal.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.scene.Transform;
import org.junit.jupiter.api.Test;

class MotionTest {
    private static Transform at(float x, float turn) {
        Transform pose = new Transform();
        pose.position.x = x;
        pose.rotation.rotateY(turn);
        return pose;
    }

    @Test
    void aFrameBetweenTicksShowsAPoseBetweenThem() {
        Motion motion = new Motion();
        motion.start(at(4, 0));
        assertThat(motion.towards(at(8, 1), 0.25f).position.x).isEqualTo(5);
        assertThat(motion.towards(at(8, 1), 0.5f).rotation.angle()).isCloseTo(0.5f, within(1e-4f));
    }

    @Test
    void somethingNewOrLostUntilNowIsShownWhereItIs() {
        Motion motion = new Motion();
        assertThat(motion.towards(at(8, 0), 0).position.x).isEqualTo(8);
        motion.start(at(Float.NaN, 0));
        assertThat(motion.towards(at(8, 0), 0).position.x).isEqualTo(8);
    }
}
