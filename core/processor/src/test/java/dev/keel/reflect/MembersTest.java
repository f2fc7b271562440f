package dev.keel.reflect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@SuppressWarnings("UnusedMethod") // Descriptors call the private ones.
class MembersTest {
    @Leaf
    private static Duration parseDuration(String text) {
        return Duration.parse(text);
    }

    @Reflect
    static class Oven {
        @Range(min = 0)
        private float heat;

        private Samples.Point knob = new Samples.Point();
        Duration timer = Duration.ZERO;
        final Signal<Integer> rang = new Signal<>();
        transient int heatings;

        @Expose
        float getHeat() {
            return heat;
        }

        void setHeat(float heat) {
            this.heat = heat;
            heatings++;
        }

        Samples.Point getKnob() {
            return Values.copy(knob);
        }

        @Expose
        private void setKnob(Samples.Point knob) {
            this.knob = knob;
        }

        @Expose
        @ReadOnly
        boolean isHot() {
            return heat > 100;
        }

        @Expose
        int getOut() {
            return 1;
        }

        @Expose
        static boolean divide(int cakes, Out<Integer> each, int guests, @Range(min = 0) InOut<Integer> leftovers) {
            each.set(cakes / guests);
            leftovers.set(leftovers.get() + cakes % guests);
            return cakes % guests == 0;
        }
    }

    private final Type<Oven> type = Type.of(Oven.class);
    private final Oven oven = new Oven();

    @Reflect
    static class Ear {
        @Expose
        void nothing(Out<Integer> result) {}

        @Expose
        void whole(int value) {}

        @Expose
        void fraction(float value) {}

        @Expose
        void two(int first, int second) {}
    }

    @Test
    void aMethodHearsASignalIfItTakesNothingOrLosesNothingOfItsValue() {
        assertThat(hearers(Integer.class)).containsExactly("nothing", "whole", "fraction");
        assertThat(hearers(Float.class)).containsExactly("nothing", "fraction");
        assertThat(hearers(String.class)).containsExactly("nothing");
    }

    private static List<String> hearers(Class<?> carried) {
        ValueType signal = ValueType.of(Signal.class, ValueType.of(carried));
        return Type.of(Ear.class).methods().stream()
                .filter(method -> method.canHear(signal))
                .map(Method::name)
                .toList();
    }

    @Test
    void aMarkedPairTakesThePlaceOfItsFieldAndKeepsItsMetadata() {
        Accessor heat = Accessor.of(type, "heat");
        heat.setFloat(oven, 200);
        assertThat(heat.getFloat(oven)).isEqualTo(200);
        assertThat(oven.heatings).isOne();
        assertThatThrownBy(() -> heat.setFloat(oven, -1)).hasMessageContaining("at least 0");
        assertThat(type.properties())
                .extracting(Property::name)
                .containsExactly("heat", "knob", "timer", "rang", "hot");
    }

    @Test
    void aWriteInsideWhatAGetterCopiesGoesBackThroughTheSetter() {
        Accessor.of(type, "knob.x").setDouble(oven, 3);
        Accessor.of(type, "knob.shift").call(oven, 1);
        assertThat(oven.knob.x).isEqualTo(4);
    }

    @Test
    void aReadOnlyGetterIsAComputedPropertyAndAnyOtherIsAMethod() {
        oven.setHeat(101);
        assertThat(Accessor.of(type, "hot").getBoolean(oven)).isTrue();
        assertThatThrownBy(() -> Accessor.of(type, "hot").setBoolean(oven, false))
                .hasMessageContaining("read-only");
        assertThat(type.findProperty("out")).isEmpty();
        assertThat(type.method("getOut").call(oven)).isEqualTo(1);
    }

    @Test
    void aMethodKnowsItsParametersAndGivesItsOutsAsFurtherResults() {
        Method divide = type.method("divide");
        assertThat(divide).hasToString("divide(int cakes, Out<Integer> each, int guests, InOut<Integer> leftovers)");
        assertThat(divide.callForResults(null, 7, 2.0, 10)).containsExactly(false, 3, 11);
        assertThat(Accessor.of(type, "divide").callForResults(oven, 4, 2, 0)).containsExactly(true, 2, 0);
        assertThatThrownBy(() -> divide.call(null, 7, 2, -1))
                .hasMessage("argument 'leftovers' of divide: must be at least 0, found -1");
        assertThatThrownBy(() -> divide.call(null, 7, 0, 0)).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void anArgumentOfTheRightClassIsStillChecked() {
        assertThatThrownBy(() -> Type.of(Samples.Point.class).method("shift").call(new Samples.Point(), Float.NaN))
                .hasMessageContaining("finite");
        assertThatThrownBy(() ->
                        Type.of(Samples.Point.class).method("shift").call(new Samples.Point(), Float.POSITIVE_INFINITY))
                .hasMessageContaining("finite");
    }

    @Test
    void aLeafIsSetFromItsText() {
        Accessor timer = Accessor.of(type, "timer");
        timer.with(oven, "PT5M");
        assertThat(oven.timer).hasMinutes(5);
        assertThatThrownBy(() -> timer.with(oven, "soon"))
                .hasMessageStartingWith("Oven.timer: \"soon\" is no Duration");
    }

    @Test
    void aSignalIsAPropertyThatKnowsWhatItCarries() {
        assertThat(type.property("rang")).hasToString("Signal<Integer> rang");
        assertThat(type.property("rang").get(oven)).isSameAs(oven.rang);
        assertThat(Values.equal(oven, new Oven())).isTrue();
        oven.rang.connect(times -> {});
        assertThat(Values.equal(oven, new Oven())).isFalse();
    }

    @Test
    void listenersMayComeAndGoOrThrowWhileASignalIsEmitted() {
        List<String> heard = new ArrayList<>();
        Signal.Listener<Integer> dropped = times -> heard.add("dropped");
        Signal.Listener<Integer> late = times -> heard.add("late");
        oven.rang.connect(times -> {
            oven.rang.disconnect(dropped);
            oven.rang.connect(late);
            throw new IllegalStateException("burnt");
        });
        oven.rang.connect(dropped);
        oven.rang.connect(times -> heard.add("last " + times));

        assertThatThrownBy(() -> oven.rang.emit(1)).hasMessage("burnt");
        assertThatThrownBy(() -> oven.rang.emit(2)).hasMessage("burnt");
        assertThat(heard).containsExactly("last 1", "last 2", "late");
    }
}
