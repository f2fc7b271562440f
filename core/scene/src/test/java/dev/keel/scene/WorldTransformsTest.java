package dev.keel.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorldTransformsTest {
    private final World world = new World();
    private final WorldTransforms transforms = WorldTransforms.of(world);

    private Entity childOf(Entity parent, Object... parts) {
        Entity child = world.spawn(parts);
        world.setParent(child, parent);
        return child;
    }

    private float x(Entity entity) {
        return transforms.pose(entity, new Transform()).position.x;
    }

    private void push(Entity entity) {
        world.modify(entity, Transform.class, local -> local.position.x++);
    }

    private long computedAfter(Runnable change) {
        transforms.refresh();
        long before = transforms.computed();
        change.run();
        transforms.refresh();
        return transforms.computed() - before;
    }

    @Test
    void onlyWhatChangedAndWhatHangsFromItIsWorkedOutAgain() {
        List<Entity> roots = new ArrayList<>();
        for (int i = 0; i < 50; i++) {
            Entity root = world.spawn(Transform.at(i, 0, 0));
            childOf(childOf(root, Transform.at(1, 0, 0)), Transform.at(1, 0, 0));
            roots.add(root);
        }
        Entity root = roots.get(7);
        Entity middle = world.children(root).get(0);
        Entity leaf = world.children(middle).get(0);

        assertThat(computedAfter(() -> {})).isZero();
        assertThat(computedAfter(() -> push(leaf))).isEqualTo(1);
        assertThat(computedAfter(() -> push(root))).isEqualTo(3);
        assertThat(computedAfter(() -> List.of(leaf, middle, root).forEach(this::push)))
                .isEqualTo(3);
        assertThat(computedAfter(() -> world.setParent(middle, roots.get(8)))).isEqualTo(2);
        assertThat(computedAfter(() -> world.forEach((Transform local) -> local.scale.x = 1)))
                .isZero();
        assertThat(computedAfter(() -> world.destroy(roots.get(0)))).isZero();
    }

    @Test
    void aChainOfAHundredThousandIsWorkedOutOnceThoughEachChildCameBeforeItsParent() {
        Entity leaf = world.spawn(Transform.at(1, 0, 0));
        Entity top = leaf;
        for (int depth = 1; depth < 100_000; depth++) {
            Entity parent = depth % 2 == 0 ? world.spawn(Transform.at(1, 0, 0)) : world.spawn();
            world.setParent(top, parent);
            top = parent;
        }

        assertThat(computedAfter(() -> world.forEach((Transform local) -> local.position.x++)))
                .isEqualTo(99_999);
        assertThat(x(leaf)).isEqualTo(100_000);
    }

    @Test
    void aTickEndsAndAFrameBeginsUpToDate() {
        Entity cart = world.spawn(new Transform());
        Entity wheel = childOf(cart, Transform.at(1, 0, 0), new WorldTransform());
        List<Float> drawn = new ArrayList<>();
        world.addSystem("drive", Phase.LATE, (w, dt) -> push(cart));
        world.addSystem(
                "draw", Phase.RENDER, (w, dt) -> w.forEach((@In WorldTransform pose) -> drawn.add(pose.position.x)));

        world.step(1);
        assertThat(x(wheel)).isEqualTo(2);
        push(cart);
        assertThat(x(wheel)).isEqualTo(2);
        world.render(0);

        assertThat(drawn).containsExactly(3f);
    }

    @Test
    void eachReaderHearsOfAMoveOnceWhoeverRefreshed() {
        Entity cart = world.spawn(new Transform());
        Entity wheel = childOf(cart);
        Entity rock = world.spawn(new Transform());
        WorldTransforms.Moves eager = transforms.moves();
        WorldTransforms.Moves lazy = transforms.moves();
        assertThat(eager.take()).containsExactly(cart, wheel, rock);

        push(cart);
        world.step(1);
        world.destroy(rock);

        assertThat(eager.take()).containsExactly(cart, wheel);
        assertThat(eager.take()).isEmpty();
        assertThat(lazy.take()).containsExactly(cart, wheel);
    }

    @Test
    void aNewEntityIsNotWhereItsSlotsLastOccupantWas() {
        Entity old = world.spawn(Transform.at(5, 0, 0));
        transforms.refresh();
        world.destroy(old);

        assertThat(x(world.spawn(Transform.at(2, 0, 0)))).isEqualTo(2);
        assertThatIllegalArgumentException().isThrownBy(() -> x(old));
    }

    @Test
    void aRefreshInTheMiddleOfARemovalDoesNotKeepTheTransform() {
        Entity cart = world.spawn(Transform.at(5, 0, 0));
        Entity wheel = childOf(cart, Transform.at(1, 0, 0));
        world.onRemove(Transform.class, entity -> transforms.refresh());

        world.remove(cart, Transform.class);
        transforms.refresh();

        assertThat(x(wheel)).isEqualTo(1);
    }

    @Test
    void aHookThatMovesWhatItHearsOfDoesNotHangTheRefresh() {
        Entity runner = world.spawn(new Transform(), new WorldTransform());
        world.onSet(WorldTransform.class, entity -> {
            push(entity);
            transforms.refresh();
        });

        transforms.refresh();
        transforms.refresh();

        assertThat(world.read(runner, WorldTransform.class).position.x).isEqualTo(1);
    }

    @Test
    void aRotationOfNoLengthTurnsNothingAndNaNIsNoChange() {
        Transform broken = Transform.at(0, Float.NaN, 0);
        broken.rotation.set(0, 0, 0, 0);
        Entity parent = world.spawn(broken);
        Entity child = childOf(parent, Transform.at(1, 0, 0));

        assertThat(computedAfter(() -> world.set(parent, broken))).isZero();
        assertThat(x(child)).isEqualTo(1);
    }
}
