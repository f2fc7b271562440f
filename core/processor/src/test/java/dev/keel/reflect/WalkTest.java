package dev.keel.reflect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.reflect.Samples.Chain;
import dev.keel.reflect.Samples.Handle;
import dev.keel.reflect.Samples.Monster;
import dev.keel.reflect.Samples.Point;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WalkTest {
    @Reflect
    static class Pocket {
        int coins;
    }

    @Reflect
    static class KeyPocket extends Pocket {
        Handle key;
    }

    @Reflect
    record Pair(int low, int high, Optional<Handle> owner) {
        Pair {
            if (low > high) {
                throw new IllegalArgumentException("out of order");
            }
        }
    }

    @Reflect
    static class Coat {
        String name = "";
        Pocket pocket = new Pocket();
        Pair size = new Pair(1, 2, Optional.empty());
        Map<Handle, List<Handle>> loans = new HashMap<>();
        Set<Point> stains = new HashSet<>();
    }

    private static Point point(float x) {
        Point point = new Point();
        point.x = x;
        return point;
    }

    @Test
    void setsAreEqualByWhatTheirMembersHoldInAnyOrder() {
        Coat one = new Coat();
        Coat other = new Coat();
        one.stains = new LinkedHashSet<>(List.of(point(1), point(1), point(Float.NaN)));
        other.stains = new LinkedHashSet<>(List.of(point(Float.NaN), point(1), point(1)));
        assertThat(Values.equal(one, other)).isTrue();
        assertThat(Values.hash(one)).isEqualTo(Values.hash(other));

        other.stains = new HashSet<>(List.of(point(Float.NaN), point(Float.NaN), point(1)));
        assertThat(Values.equal(one, other)).isFalse();
    }

    @Test
    void aPatchNamesOnlyWhatDiffersAndLeavesTheRestAlone() {
        Monster before = Samples.monster();
        Monster after = Samples.monster();
        after.dice[1] = 9;
        after.born.x = 4;
        after.figure = new Samples.Square(2);
        Patch patch = Patch.between(before, after);
        assertThat(patch)
                .hasToString("figure: Disc{radius=1.0} -> Square{side=2.0}\ndice[1]: 2 -> 9\nborn.x: 0.0 -> 4.0");

        before.dice[0] = 7;
        patch.applyTo(before);
        assertThat(before.dice).containsExactly(7, 9, 3);
        assertThat(before.born.x).isEqualTo(4);
    }

    @Test
    void aRecordNeverSeesHalfAPatch() {
        Coat larger = new Coat();
        larger.size = new Pair(5, 6, Optional.empty());
        assertThat(Patch.between(new Coat(), larger).applyTo(new Coat()).size).isEqualTo(larger.size);
    }

    @Test
    void aPatchThatDoesNotFitChangesNothing() {
        Monster after = Samples.monster();
        after.seed = 1;
        after.dice[2] = 0;
        Monster other = Samples.monster();
        other.dice = new int[0];
        assertThatThrownBy(() -> Patch.between(Samples.monster(), after).applyTo(other))
                .hasMessageContaining("no element 2");
        assertThat(other.seed).isZero();
    }

    @Test
    void aTypeKnowsWhichOfItsPropertiesHoldReferences() {
        assertThat(Type.of(Coat.class).referenceProperties())
                .extracting(Property::name)
                .containsExactly("size", "loans");
    }

    @Test
    void referencesAreReplacedInRecordsKeysListsAndSubclasses() {
        KeyPocket pocket = new KeyPocket();
        pocket.key = new Handle(1);
        Coat coat = new Coat();
        coat.pocket = pocket;
        coat.size = new Pair(1, 2, Optional.of(new Handle(2)));
        coat.loans.put(new Handle(3), List.of(new Handle(4)));

        Values.mapReferences(coat, reference -> new Handle(((Handle) reference).id() * 10));
        assertThat(Accessor.of(Type.of(Coat.class), "pocket.key").get(coat)).isEqualTo(new Handle(10));
        assertThat(coat.size.owner()).contains(new Handle(20));
        assertThat(coat.loans).isEqualTo(Map.of(new Handle(30), List.of(new Handle(40))));
    }

    @Test
    void noWalkOverflowsOnAValueThatContainsItself() {
        Chain chain = new Chain();
        chain.next = chain;
        List<Runnable> walks = List.of(
                () -> Values.equal(chain, chain),
                () -> Values.hash(chain),
                () -> Values.toString(chain),
                () -> Patch.between(chain, chain),
                () -> Values.mapReferences(chain, reference -> reference));
        assertThat(walks)
                .allSatisfy(walk -> assertThatThrownBy(walk::run)
                        .isInstanceOf(PathException.class)
                        .hasMessageContaining("contains itself"));
    }
}
