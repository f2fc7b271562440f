package dev.keel.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.reflect.Kind;
import dev.keel.reflect.Patch;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import dev.keel.reflect.Values;
import java.util.Random;
import net.jqwik.api.ForAll;
import org.junit.jupiter.api.Test;

/** AssertJ's field-by-field comparison is the judge, so that a fault in Keel's own equality cannot hide another. */
class RoundTripTest {
    private static final Type<EveryKind> TYPE = Type.of(EveryKind.class);
    private static final TextForm TEXT =
            new TextForm(TypeRegistry.load(RoundTripTest.class.getClassLoader()), EveryKind.TICKETS);

    private static EveryKind any(long seed) {
        return (EveryKind) EveryKind.any(TYPE.valueType(), new Random(seed), 0);
    }

    private static void assertSameContent(Object actual, Object expected, ValueType type) {
        assertThat(new Object[] {actual}).usingRecursiveComparison().isEqualTo(new Object[] {expected});
        assertThat(Values.equal(actual, expected, type)).isTrue();
        assertThat(Values.hash(actual, type)).isEqualTo(Values.hash(expected, type));
    }

    @Test
    void theSampleHasEveryKind() {
        assertThat(TYPE.properties().stream()
                        .map(property -> property.valueType().kind()))
                .contains(Kind.values());
    }

    @net.jqwik.api.Property(seed = "6", tries = 100)
    void aCopyIsEqualAndStaysSoWhenItsOriginalIsChanged(@ForAll long seed) {
        EveryKind original = any(seed);
        EveryKind copy = Values.copy(original);
        Patch.between(original, any(seed + 1)).applyTo(original);
        assertSameContent(copy, any(seed), TYPE.valueType());
        assertThat(Values.equal(copy, original)).isFalse();
    }

    @net.jqwik.api.Property(seed = "7", tries = 100)
    void theTextOfEachPropertyIsOneLineThatReadsBack(@ForAll long seed) {
        EveryKind value = any(seed);
        for (Property property : TYPE.properties()) {
            String text = TEXT.write(property.get(value), property.valueType());
            assertThat(text).doesNotContain("\n");
            assertSameContent(TEXT.read(text, property.valueType()), property.get(value), property.valueType());
        }
    }

    @net.jqwik.api.Property(seed = "8", tries = 200)
    void aPatchTurnsOneValueIntoTheOtherAndItsInverseTurnsItBack(@ForAll long from, @ForAll long to) {
        Patch patch = Patch.between(any(from), any(to));
        EveryKind value = patch.applyTo(any(from));
        assertSameContent(value, any(to), TYPE.valueType());
        assertThat(Patch.between(value, any(to)).isEmpty()).isTrue();
        assertSameContent(patch.inverse().applyTo(value), any(from), TYPE.valueType());
    }

    @Test
    void textThatWouldLoseSomethingIsRefused() {
        assertThatThrownBy(() -> TEXT.read("{\"wohle\": 1}", TYPE.valueType()))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("'whole'");
    }
}
