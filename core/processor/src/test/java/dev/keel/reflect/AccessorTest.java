package dev.keel.reflect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.reflect.Samples.Disc;
import dev.keel.reflect.Samples.Monster;
import dev.keel.reflect.Samples.Mood;
import dev.keel.reflect.Samples.Point;
import dev.keel.reflect.Samples.Span;
import dev.keel.reflect.Samples.Square;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessorTest {
    private final Monster monster = Samples.monster();

    private static Accessor at(String path) {
        return Accessor.of(Type.of(Monster.class), path);
    }

    @Test
    void numbersAreReachedThroughStructsListsArraysAndFormerNames() {
        monster.route.add(new Point());
        at("home.x").setDouble(monster, 1.5);
        at("route[0].y").setLong(monster, 4);
        at("dice[2]").setDouble(monster, 6);
        at("hp").with(monster, 55.0);
        at("seed").setLong(monster, Long.MAX_VALUE);

        assertThat(at("home.x").getDouble(monster)).isEqualTo(1.5);
        assertThat(monster.route.get(0).y).isEqualTo(4);
        assertThat(monster.dice).containsExactly(1, 2, 6);
        assertThat(at("health").getLong(monster)).isEqualTo(55);
        assertThat(monster.seed).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void aWriteInsideSomethingImmutableReplacesIt() {
        monster.named.put("a.b", new Span(0, 0, List.of()));
        monster.spare = Optional.of(new Span(0, 0, List.of("old")));
        at("span.to").setLong(monster, 9);
        at("fixed[1]").with(monster, 7);
        at("named[\"a.b\"].from").with(monster, 3);
        at("spare.notes[0]").with(monster, "new");

        assertThat(monster.span.to()).isEqualTo(9);
        assertThat(monster.fixed).containsExactly(1, 7);
        assertThat(monster.named.get("a.b").from()).isEqualTo(3);
        assertThat(monster.spare.orElseThrow().notes()).containsExactly("new");
    }

    @Test
    void aWriteToARecordRootGivesANewRoot() {
        Span span = new Span(1, 2, List.of());
        assertThat(Accessor.of(Type.of(Span.class), "to").setDouble(span, 5)).isEqualTo(new Span(1, 5, List.of()));
    }

    @Test
    void aPathIntoASlotFollowsTheValueThatIsThere() {
        Accessor radius = at("figure.radius");
        radius.setDouble(monster, 3);
        assertThat(((Disc) monster.figure).radius).isEqualTo(3);

        monster.figure = new Square(1);
        at("figure.side").setDouble(monster, 2);
        assertThat(monster.figure).isEqualTo(new Square(2));
        assertThatThrownBy(() -> radius.get(monster)).hasMessageContaining("Square has no property 'radius'");
    }

    @Test
    void methodsAreCalledByOverloadOnNestedValuesAndStatically() {
        assertThat(at("hit").call(monster, 2.0)).isEqualTo(4);
        assertThat(at("hit").call(monster, "very_angry")).isEqualTo("because VERY_ANGRY");
        assertThat(at("count").call(monster)).isEqualTo(0);
        at("home.shift").call(monster, 2);
        assertThat(monster.home.x).isEqualTo(2);
        assertThatThrownBy(() -> at("hit").call(monster, 0)).hasMessageContaining("must be at least 1");
        assertThatThrownBy(() -> at("hit").call(monster, true)).hasMessageContaining("no overload takes (true)");
        assertThatThrownBy(() -> at("home.shift").call(monster)).hasMessageContaining("takes 1 argument, not 0");
    }

    @Test
    void nullIsTakenOnlyWhereItIsAlreadyTheDefault() {
        monster.nickname = "Al";
        at("nickname").with(monster, null);
        assertThat(monster.nickname).isNull();
        assertThatThrownBy(() -> at("title").with(monster, null)).hasMessage("Ogre.title: expected text, found null");
    }

    @Test
    void theEndOfARangeIsInsideItForAFloatToo() {
        at("drag").with(monster, 0.1f);
        at("mood").with(monster, "VERY_ANGRY");
        assertThat(monster.drag).isEqualTo(0.1f);
        assertThat(monster.mood).isEqualTo(Mood.VERY_ANGRY);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            health    | 101      | Ogre.health: must be at most 100, found 101
            health    | 1.5      | Ogre.health: expected a whole number, found 1.5
            level     | 200      | Ogre.level: 200 is outside the range of the type byte
            home.x    | NaN      | Ogre.home.x: expected a finite number, found NaN
            home.x    | 1e39     | Ogre.home.x: 1.0E39 is outside the range of the type float
            awake     | 1        | Ogre.awake: expected true or false, found 1
            born.x    | 1        | Ogre.born.x: this is read-only
            span.from | -1       | Ogre.span.from: must be at least 0, found -1
            dice[3]   | 1        | Ogre.dice[3]: there is no element 3 in a list of 3
            spare.to  | 1        | Ogre.spare: this is not set, so it has no .to
            greet     | 1        | Ogre.greet: greet() is a method, not a property
            helth     | 1        | Ogre: Ogre has no member 'helth'. Fix: did you mean 'health'?
            route.x   | 1        | Ogre.route: this is List<Point>, which has no .x. Fix: pick an element, as in [0]
            """)
    void aBadWriteNamesItsSegmentAndChangesNothing(String path, double value, String message) {
        assertThatThrownBy(() -> at(path).setDouble(monster, value))
                .isInstanceOf(PathException.class)
                .hasMessage(message);
        assertThat(monster).usingRecursiveComparison().ignoringFields("brain").isEqualTo(Samples.monster());
    }
}
