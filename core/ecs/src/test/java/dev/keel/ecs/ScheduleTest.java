package dev.keel.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    private final World world = new World();
    private final List<String> log = new ArrayList<>();

    private ScheduledSystem addSystem(String name, Phase phase) {
        return world.addSystem(name, phase, (w, dt) -> log.add(name));
    }

    @Test
    void aTickRunsThePhasesInOrderAndLeavesDrawingToRender() {
        addSystem("draw", Phase.RENDER);
        addSystem("camera", Phase.LATE);
        addSystem("bodies", Phase.PHYSICS);
        addSystem("first", Phase.UPDATE);
        addSystem("second", Phase.UPDATE);
        addSystem("keys", Phase.INPUT);
        world.spawn(new Behaviour() {
            @Override
            protected void update(float dt) {
                log.add("behaviour " + dt);
            }
        });

        world.step(0.5f);
        assertThat(log).containsExactly("keys", "behaviour 0.5", "first", "second", "bodies", "camera");

        world.render(0.5f);
        assertThat(log).endsWith("camera", "draw");
        assertThat(world.frame()).isEqualTo(1);
    }

    @Test
    void constraintsOrderAPhaseAndMayNameSystemsThatComeLater() {
        addSystem("sweep", Phase.UPDATE).last();
        addSystem("hit", Phase.UPDATE).after("move");
        addSystem("move", Phase.UPDATE).before("camera");
        addSystem("think", Phase.UPDATE).before("behaviours");
        addSystem("wake", Phase.UPDATE).first();
        addSystem("camera", Phase.LATE);

        world.step(1);

        assertThat(log).containsExactly("think", "wake", "move", "hit", "sweep", "camera");
        assertThat(world.systems()).map(ScheduledSystem::name).startsWith("timers", "think", "behaviours", "wake");
    }

    @Test
    void anImpossibleOrderIsRefusedAndChangesNothing() {
        ScheduledSystem a = addSystem("a", Phase.UPDATE);
        addSystem("b", Phase.UPDATE).after("a");
        ScheduledSystem c = addSystem("c", Phase.UPDATE).after("b");

        assertThatThrownBy(() -> a.after("c")).hasMessageContainingAll("'a' -> 'c' -> 'b' -> 'a'", "Fix:");
        assertThatThrownBy(() -> c.before("timers")).hasMessageContaining("UPDATE comes after INPUT");
        c.before("d");
        assertThatThrownBy(() -> addSystem("d", Phase.INPUT)).hasMessageContaining("'c' cannot run before 'd'");
        addSystem("d", Phase.LATE);
        world.step(1);

        assertThat(log).containsExactly("a", "b", "c", "d");
    }

    @Test
    void aMisspeltConstraintIsReportedOnce() {
        world.onProblem(problem -> log.add(problem.toString()));
        world.addSystem("think", Phase.UPDATE, (w, dt) -> {}).before("behaviors");

        world.step(1);
        world.step(1);

        assertThat(log).singleElement().asString().contains("'behaviors'", "did you mean 'behaviours'");
    }

    @Test
    void aSystemIsTimedAndCanBeDisabledOrRemovedEvenDuringItsPhase() {
        world.addSystem("culler", Phase.UPDATE, (w, dt) -> {
            w.system("victim").remove();
            w.system("culler").setEnabled(false);
        });
        addSystem("victim", Phase.UPDATE);

        world.step(1);
        world.step(1);

        ScheduledSystem culler = world.system("culler");
        assertThat(log).isEmpty();
        assertThat(culler.runs()).isEqualTo(1);
        assertThat(culler.totalNanos()).isPositive().isEqualTo(culler.lastNanos());
        assertThatThrownBy(() -> world.system("culer")).hasMessageContaining("did you mean 'culler'");
    }

    @Test
    void misuseIsRefused() {
        world.addSystem("nested", Phase.UPDATE, World::step);

        assertThatThrownBy(() -> addSystem("nested", Phase.LATE)).hasMessageContaining("already a system named");
        assertThatThrownBy(() -> world.step(Float.NaN)).hasMessageContaining("dt must be");
        assertThatThrownBy(() -> world.step(1)).hasMessageContaining("already running");
        world.close();
        assertThatThrownBy(() -> world.step(1)).hasMessageContaining("closed");
        assertThat(world.frame()).isZero();
    }

    private abstract class Logged implements EngineModule {
        List<Class<? extends EngineModule>> needs = List.of();

        @Override
        public void start(World world) {
            log.add("start " + getClass().getSimpleName());
        }

        @Override
        public void stop(World world) {
            log.add("stop " + getClass().getSimpleName());
        }

        @Override
        public List<Class<? extends EngineModule>> dependencies() {
            return needs;
        }
    }

    private final class Physics extends Logged {}

    private final class Gameplay extends Logged {
        Gameplay() {
            needs = List.of(Physics.class);
        }

        @Override
        public void stop(World world) {
            super.stop(world);
            throw new IllegalStateException("stuck");
        }
    }

    @Test
    void modulesStartInDependencyOrderAndAllStopInReverse() {
        world.onProblem(problem -> log.add(problem.path()));
        world.install(new Gameplay(), new Physics());

        world.close();
        world.close();

        assertThat(log).containsExactly("start Physics", "start Gameplay", "stop Gameplay", "Gameplay", "stop Physics");
    }

    @Test
    void aBadSetOfModulesStartsNothing() {
        Physics circular = new Physics();
        circular.needs = List.of(Gameplay.class);

        assertThatThrownBy(() -> world.install(new Gameplay())).hasMessageContaining("Gameplay needs Physics");
        assertThatThrownBy(() -> world.install(circular, new Gameplay()))
                .hasMessageContaining("Physics -> Gameplay -> Physics");
        assertThatThrownBy(() -> world.install(new Physics(), new Physics())).hasMessageContaining("twice");
        assertThat(log).isEmpty();
    }

    @Test
    void aFixedStepCarriesTheRemainderAndDropsWhatIsBeyondItsCap() {
        FixedStep clock = new FixedStep(0.25f, 3);

        assertThat(clock.advance(0.125)).isZero();
        assertThat(clock.alpha()).isEqualTo(0.5f);
        assertThat(clock.advance(0.375)).isEqualTo(2);
        assertThat(clock.advance(60)).isEqualTo(3);
        assertThat(clock.advance(0)).isZero();
        assertThatThrownBy(() -> clock.advance(Double.NaN)).hasMessageContaining("finite");
    }

    @Test
    void framesAsLongAsATickGetOneTickEach() {
        FixedStep clock = new FixedStep(1 / 60f);

        for (int frame = 0; frame < 10_000; frame++) {
            assertThat(clock.advance(1 / 60.0)).isEqualTo(1);
        }
    }

    @Test
    void followingASystemDoesNotMoveIt() {
        addSystem("refresh", Phase.LATE).last();
        addSystem("camera", Phase.LATE).after("refresh");
        addSystem("move", Phase.LATE);

        world.step(1);

        assertThat(log).containsExactly("move", "refresh", "camera");
    }

    @Test
    void drawingSystemsSeeHowFarTheFrameIsBetweenTicks() {
        world.addSystem("draw", Phase.RENDER, (w, dt) -> log.add("at " + w.alpha()));

        world.render(1, 0.25f);
        world.render(1);

        assertThat(log).containsExactly("at 0.25", "at 1.0");
    }
}
