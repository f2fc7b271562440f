package dev.keel.physics;

import static dev.keel.scene.Transform.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.reflect.Accessor;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.data.Offset;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class QueriesTest {
    private static final Offset<Float> CLOSE = within(0.002f);

    private final Vector3f origin = new Vector3f();
    private final Vector3f east = new Vector3f(7, 0, 0);
    private final Yard yard = new Yard();
    private final Physics physics = yard.physics();
    private final Entity near = yard.spawn(at(3, 0, 0), new RigidBody(new Box()));
    private final Entity middle = yard.spawn(at(6, 0, 0), new RigidBody(new Sphere(1)));
    private final Entity far = yard.spawn(at(9, 0, 0), new RigidBody(new Capsule()));

    @AfterEach
    void close() {
        yard.close();
    }

    @Test
    void aRayGivesTheEntityPointNormalAndDistance() {
        Hit hit = physics.raycast(origin, east, Float.POSITIVE_INFINITY);
        assertThat(hit.entity()).isEqualTo(near);
        assertThat(hit.point().distance(2.5f, 0, 0)).isLessThan(1e-4f);
        assertThat(hit.normal()).isEqualTo(new Vector3f(-1, 0, 0));
        assertThat(hit.distance()).isCloseTo(2.5f, CLOSE);
        assertThat(physics.raycast(origin, east, 2.4f)).isNull();
        assertThat(physics.raycast(origin, origin, 100)).isNull();
        assertThat(physics.raycastAll(origin, east, 100))
                .extracting(Hit::entity)
                .containsExactly(near, middle, far);
        assertThat(physics.raycast(new Vector3f(3, 0, 0), east, 100).entity()).isEqualTo(middle);
    }

    @Test
    void whatIsSpawnedBetweenTicksIsFoundAfterCatchingUp() {
        yard.tick();
        Entity nearer = yard.spawn(at(1, 0, 0), new RigidBody(new Box()));
        assertThat(physics.raycast(origin, east, 100).entity()).isEqualTo(near);

        physics.catchUp();
        assertThat(physics.raycast(origin, east, 100).entity()).isEqualTo(nearer);
    }

    @Test
    void aBehaviourFindsTheLevelInTheFirstTick() {
        List<Hit> hits = new ArrayList<>();
        yard.spawn(new Behaviour() {
            @Override
            protected void start() {
                hits.addAll(physics.raycastAll(origin, east, 100));
            }
        });
        yard.tick();

        assertThat(hits).hasSize(3);
    }

    @Test
    void aFilterChoosesByLayerTriggerAndFamily() {
        yard.edit(near, body -> body.trigger = true);
        yard.edit(far, body -> body.layers = 4);
        Entity parent = yard.spawn();
        yard.world.setParent(middle, parent);
        yard.tick();
        QueryFilter filter = new QueryFilter();

        assertThat(physics.raycast(origin, east, 100, filter).entity()).isEqualTo(middle);
        assertThat(physics.raycast(origin, east, 100, QueryFilter.ignoring(parent))
                        .entity())
                .isEqualTo(far);
        filter.triggers = true;
        assertThat(physics.overlapSphere(origin, 100, filter)).containsExactlyInAnyOrder(near, middle, far);
        filter.layers = 6;
        assertThat(physics.sweepSphere(origin, 0.1f, east, 100, filter).entity())
                .isEqualTo(far);
    }

    @Test
    void whatIsDestroyedOrDisabledIsNotFoundEvenInTheSameTick() {
        yard.tick();
        yard.world.destroy(near);
        yard.world.setEnabled(middle, false);

        assertThat(physics.overlapSphere(origin, 100)).containsExactly(far);
    }

    @Test
    void shapesAreSweptAndOverlappedAsTheyAreTurned() {
        yard.tick();
        Quaternionf onItsSide = new Quaternionf().rotationZ((float) Math.PI / 2);
        Capsule rod = new Capsule(0.1f, 1.9f);
        QueryFilter any = new QueryFilter();

        assertThat(physics.sweepSphere(origin, 0.5f, east, 100).distance()).isCloseTo(2, CLOSE);
        assertThat(physics.sweep(rod, origin, onItsSide, east, 100, any).distance())
                .isCloseTo(0.5f, CLOSE);
        assertThat(physics.overlap(rod, new Vector3f(4.4f, 0, 0), onItsSide, any))
                .containsExactlyInAnyOrder(near, middle);
        assertThat(physics.overlap(rod, new Vector3f(4.4f, 0, 0), new Quaternionf(), any))
                .isEmpty();
    }

    @Test
    void badArgumentsAreRefusedByName() {
        Vector3f broken = new Vector3f(Float.NaN);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> physics.raycast(broken, east, 1))
                .withMessageStartingWith("from");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> physics.raycast(origin, broken, 1))
                .withMessageStartingWith("direction");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> physics.raycast(origin, east, -1))
                .withMessageStartingWith("distance");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> physics.overlap(new Box(), origin, new Quaternionf(0, 0, 0, 0), new QueryFilter()))
                .withMessageStartingWith("rotation");
    }

    @Test
    void queriesCanBeCalledByName() {
        yard.tick();

        assertThat(Accessor.of(Type.of(Physics.class), "raycast").call(physics, origin, east, 100))
                .isEqualTo(physics.raycast(origin, east, 100));
    }
}
