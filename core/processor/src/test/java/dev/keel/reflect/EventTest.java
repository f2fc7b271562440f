package dev.keel.reflect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventTest {
    @Reflect
    interface Usable {
        @Event
        default String prompt() {
            return "Use";
        }
    }

    @Reflect
    abstract static class Lever implements Usable {
        int pulls;

        Lever() {
            pulled(0);
        }

        @Event
        abstract boolean isStuck();

        @Event
        protected void pulled(int times) {
            pulls += times;
        }

        @Event
        int countDown(int from, Out<String> said) throws IOException {
            said.set("at " + from);
            return from == 0 ? 0 : countDown(from - 1, said) + 1;
        }
    }

    @Reflect
    static class RustyLever extends Lever {
        @Override
        boolean isStuck() {
            return true;
        }
    }

    private final Type<Lever> type = Type.of(Lever.class);
    private final Lever lever = type.create();

    @Test
    void anEventWithNoBodyDoesNothingUntilItIsImplemented() {
        assertThat(lever.isStuck()).isFalse();
        type.method("isStuck").override(lever, arguments -> true);
        assertThat(lever.isStuck()).isTrue();
        assertThat(type.create().isStuck()).isFalse();
    }

    @Test
    void anOverrideCanCallTheJavaBodyAndBeTakenAway() {
        Method pulled = type.method("pulled");
        pulled.override(lever, arguments -> pulled.callDefault(lever, 10 * (Integer) arguments.get(0)));
        lever.pulled(1);
        pulled.call(lever, 2);
        pulled.override(lever, null);
        lever.pulled(3);
        assertThat(lever.pulls).isEqualTo(33);
    }

    @Test
    void aJavaBodyThatCallsItsOwnEventReachesTheOverrideAgain() throws IOException {
        Method countDown = type.method("countDown");
        List<Object> seen = new ArrayList<>();
        countDown.override(lever, arguments -> {
            seen.add(arguments.get(0));
            return countDown.callDefault(lever, arguments.toArray());
        });
        Out<String> said = new Out<>();
        assertThat(lever.countDown(2, said)).isEqualTo(2);
        assertThat(seen).containsExactly(2, 1, 0);
        assertThat(said.get()).isEqualTo("at 0");
    }

    @Test
    void eventsAreInheritedFromClassesAndInterfacesWithTheNearestBodyAsTheDefault() {
        Type<RustyLever> rustyType = Type.of(RustyLever.class);
        RustyLever rusty = rustyType.create();
        rustyType.method("isStuck").override(rusty, arguments -> false);
        rustyType.method("prompt").override(rusty, arguments -> "Pull");
        assertThat(rusty.isStuck()).isFalse();
        assertThat(rusty.prompt()).isEqualTo("Pull");
        assertThat(rustyType.method("isStuck").callDefault(rusty)).isEqualTo(true);
    }

    @Test
    void anObjectWithEventsIsOfItsDeclaredTypeEverywhere() {
        lever.pulls = 4;
        assertThat(Type.ofValue(lever)).isSameAs(type);
        assertThat(Values.toString(Values.copy(lever))).isEqualTo("Lever{pulls=4}");
    }

    @Test
    void aWrongResultOrAnObjectMadeWithNewIsExplained() {
        type.method("isStuck").override(lever, arguments -> "maybe");
        assertThatThrownBy(lever::isStuck).hasMessage("the result of isStuck: expected true or false, found \"maybe\"");
        assertThatThrownBy(() -> type.method("isStuck").override(new RustyLever(), arguments -> true))
                .hasMessageContaining("Type.create");
    }
}
