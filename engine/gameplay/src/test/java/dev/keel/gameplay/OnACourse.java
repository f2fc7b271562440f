package dev.keel.gameplay;

import static org.assertj.core.api.Assertions.within;

import dev.keel.gameplay.input.Input;
import dev.keel.scene.Up;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs each test of a subclass on a new {@link Course}, once for each up axis. */
@ParameterizedClass
@EnumSource(Up.class)
abstract class OnACourse {
    static final Offset<Float> MILLIMETRE = within(0.001f);

    @Parameter
    Up up;

    Course course;
    Motor motor;
    Input input;

    @BeforeEach
    void open() {
        course = new Course(up);
        motor = course.motor;
        input = course.input;
    }

    @AfterEach
    void close() {
        course.close();
    }
}
