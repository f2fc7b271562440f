package dev.keel.gameplay.animation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.gameplay.Motor;
import dev.keel.scene.Transform;
import dev.keel.scene.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateMachineTest extends WithAnArm {
    private static final String MACHINE = """
            {'keel': 1, 'parameters': {'go': 0, 'hit': 0},
             'anyState': [{'to': 'hurt', 'when': ['hit']}],
             'states': {
               'idle': {'clip': 'Rest', 'transitions': [{'to': 'Slide', 'when': ['go'], 'fade': 0.4}]},
               'Slide': {'transitions': [{'to': 'idle', 'when': ['not go'], 'exitTime': 0.5}]},
               'hurt': {'clip': 'Bend', 'loop': false, 'speed': 2, 'transitions': [{'to': 'idle', 'exitTime': 1}]}}}""";

    private Animator following(String machine) {
        write("arm.stateMachine.json", machine);
        return arm("'stateMachine': 'arm.stateMachine.json'");
    }

    @Test
    void aLoopWaitsForItsExitTimeInTheNextRound() {
        Animator arm = following(MACHINE);
        assertThat(arm.state()).isEqualTo("idle");
        arm.set("go", true);
        run(1.5);
        arm.set("go", false);
        run(1.4);
        assertThat(arm.state()).isEqualTo("Slide");
        run(0.2);
        assertThat(arm.state()).isEqualTo("idle");
    }

    @Test
    void aTriggerLeadsOutOfAnyStateOnce() {
        Animator arm = following(MACHINE);
        List<String> entered = new ArrayList<>();
        arm.stateEntered.connect(state -> entered.add(world.frame() + " " + state));
        arm.trigger("hit");
        run(2);
        assertThat(entered).containsExactly("0 hurt", "30 idle");
    }

    @ParameterizedTest
    @CsvSource({
        "x > 1, 1, a",
        "x >= 1, 1, b",
        "x<1, 0.5, b",
        "x <= -1, 0, a",
        "x == 2, 2, b",
        "x != 2, 2, a",
        "x ~= 2, 1, b",
        "x, 0, a",
        "x, -1, b",
        "not x, 0, b",
        "!x, 1, a",
        "not x > 1, 1, b"
    })
    void conditionsCompare(String condition, float x, String state) {
        Animator arm = following("{'parameters': {'x': 0}, 'states': {'a': {'clip': 'Rest', 'transitions': ["
                + "{'to': 'b', 'when': ['" + condition + "']}]}, 'b': {'clip': 'Rest'}}}");
        arm.set("x", x);
        run(0.1);
        assertThat(arm.state()).isEqualTo(state);
    }

    @Test
    void aParameterThatIsNotSetComesFromTheMotor() {
        Animator arm = following(MACHINE);
        Motor motor = new Motor();
        motor.speed = 3;
        motor.jumpState = Motor.JumpState.FALLING;
        world.setParent(arm.entity(), world.spawn(new Transform(), motor));
        assertThat(List.of(arm.get("speed"), arm.get("jumping"), arm.get("grounded")))
                .containsExactly(3f, 1f, 0f);
        arm.set("speed", 7);
        assertThat(arm.get("speed")).isEqualTo(7);
    }

    @Test
    void aListenerMayDestroyTheObject() {
        Animator arm = following(MACHINE);
        arm.stateEntered.connect(state -> world.destroy(arm.entity()));
        arm.trigger("hit");
        run(0.1);
        assertThat(world.find("Arm")).isEmpty();
    }

    @Test
    void aSnapshotFromAnyTickResumesBitForBit() {
        write("arm.stateMachine.json", MACHINE);
        String properties = """
                'stateMachine': 'arm.stateMachine.json', 'layers': [{'clip': 'Bend', 'weight': 0.3}],
                'clips': [{'$type': 'BlendSpace1D', 'name': 'Slide', 'key': 'go', 'values': [0, 2], 'motions': ['Bend', 'Slide']}]""";
        arm(properties);
        List<Snapshot> snapshots = new ArrayList<>();
        List<String> original = new ArrayList<>();
        for (int tick = 0; tick < 240; tick++) {
            if (tick % 7 == 0) {
                snapshots.add(Snapshot.of(world));
            }
            original.add(playTick(tick));
        }
        assertThat(original.stream().map(line -> line.split(" ", 2)[0]).distinct())
                .containsExactlyInAnyOrder("idle", "Slide", "hurt");

        arm(properties);
        for (int i = 0; i < snapshots.size(); i++) {
            snapshots.get(i).restore(world);
            for (int tick = 7 * i; tick < original.size(); tick++) {
                assertThat(playTick(tick)).isEqualTo(original.get(tick));
            }
        }
    }

    /** Input is given after the step, so that a snapshot holds it while it waits. */
    private String playTick(int tick) {
        world.step(1 / 60f);
        Animator arm = current();
        arm.set("go", new Random(tick / 10 * 7919L).nextFloat() * 2);
        if (tick % 91 == 90) {
            arm.trigger("hit");
        }
        Transform hand = arm.bone("Hand");
        return arm.state() + " " + List.of(arm.phase(), hand.position.x, hand.position.y, hand.rotation.z);
    }
}
