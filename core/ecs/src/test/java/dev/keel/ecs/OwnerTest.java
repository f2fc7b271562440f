package dev.keel.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Samples.Position;
import java.util.List;
import org.junit.jupiter.api.Test;

class OwnerTest {
    private final World world = new World();
    private final Entity gun = named("Gun");
    private final Entity hand = named("Hand");
    private final Entity player = named("Player");

    private Entity named(String name) {
        Entity entity = world.spawn(new Position());
        world.setName(entity, name);
        return entity;
    }

    @Test
    void theOwnerIsTheParentUntilAnotherIsSet() {
        world.setParent(gun, hand);
        assertThat(world.owner(gun)).isEqualTo(hand);

        world.setOwner(gun, player);
        assertThat(world.owned(player)).containsExactly(gun);
        assertThat(world.owned(hand)).isEmpty();

        world.resetOwner(gun);
        assertThat(world.owned(hand)).containsExactly(gun);
        assertThat(world.owned(player)).isEmpty();
    }

    @Test
    void anEntityDiesWithItsOwnerAndNotWithItsParent() {
        world.setParent(gun, hand);
        world.setOwner(gun, player);

        world.destroy(hand);
        assertThat(world.parent(gun)).isNull();
        assertThat(world.find("Gun")).contains(gun);

        world.destroy(player);
        assertThat(world.isAlive(gun)).isFalse();
    }

    @Test
    void aCycleOfOwnersIsRefusedHoweverItWouldArise() {
        world.setOwner(hand, player);
        world.setParent(gun, hand);

        assertThatThrownBy(() -> world.setOwner(player, gun))
                .hasMessageContainingAll("Gun cannot be the owner of Player", "Fix:");
        assertThatThrownBy(() -> world.setParent(player, gun)).hasMessageContaining("own itself");
        world.setOwner(player, null);
        world.setParent(player, gun);
        assertThatThrownBy(() -> world.resetOwner(player)).hasMessageContaining("own itself");

        world.destroy(player);
        assertThat(world.query().count()).isZero();
    }

    @Test
    void aChainOfOwnersMayBeVeryLong() {
        List<Entity> chain = world.spawnMany(100_000, new Position());
        for (int i = 1; i < chain.size(); i++) {
            world.setOwner(chain.get(i), chain.get(i - 1));
        }

        world.destroy(chain.get(0));

        assertThat(world.query().count()).isEqualTo(3);
    }

    @Test
    void aWholeTreeCanBeDisabled() {
        world.setParent(gun, hand);
        world.setParent(hand, player);

        world.setTreeEnabled(hand, false);

        assertThat(world.query().entities()).containsExactly(player);
        assertThat(world.isEnabled(gun)).isFalse();
        world.setTreeEnabled(player, true);
        assertThat(world.query().count()).isEqualTo(3);
    }

    @Test
    void aDeepChainMayBeBuiltFromLinksThatAlreadyHaveChildren() {
        Entity end = player;
        for (int i = 0; i < 50_000; i++) {
            Entity link = world.spawn();
            world.setParent(world.spawn(), link);
            world.setParent(link, end);
            end = link;
        }
        Entity deepest = end;

        assertThatThrownBy(() -> world.setParent(player, deepest)).hasMessageContaining("own ancestor");
    }

    @Test
    void anEntityWithNoNameIsFoundEvenIfAnotherHasItsIndexForAName() {
        Entity unnamed = world.spawn();
        world.setName(gun, "#" + unnamed.index());

        assertThat(world.find(world.pathOf(unnamed))).contains(unnamed);
        assertThat(world.find(world.pathOf(gun))).contains(gun);
    }
}
