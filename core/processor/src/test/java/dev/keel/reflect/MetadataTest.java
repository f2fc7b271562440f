package dev.keel.reflect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MetadataTest {
    /**
     * A boat, with a {@link #speed} and a {@code List<Sail>}.
     *
     * <p>It floats &amp; "sinks" at $5 或更多.
     *
     * @see Object
     */
    @Reflect
    @Label("Sailing boat")
    @Category("Vehicles")
    static class Boat {
        /** How fast it goes. */
        @Unit("m/s")
        @Category("Motion")
        @Meta(key = "replicated")
        @Meta(key = "slider", value = "log")
        float speed;

        Rig rig = Rig.SLOOP;

        /**
         * Turns it.
         *
         * @param angle to the right,
         *     from the bow
         */
        @Expose
        @FormerName("turn")
        void steer(@Unit("°") @Range(min = -90, max = 90) float angle) {}
    }

    @Reflect
    enum Rig {
        SLOOP,
        /** Two masts. */
        @Label("A ketch")
        @FormerName("YAWL")
        KETCH
    }

    /**
     * A sail.
     *
     * @param area in the wind
     */
    @Reflect
    record Sail(@Unit("m²") float area) {}

    private final Type<Boat> type = Type.of(Boat.class);

    @Test
    void aTypesJavadocIsItsTooltipAsPlainText() {
        assertThat(type.metadata().values())
                .isEqualTo(Map.of(
                        "tooltip", "A boat, with a speed and a List<Sail>. It floats & \"sinks\" at $5 或更多.",
                        "label", "Sailing boat",
                        "category", "Vehicles"));
    }

    @Test
    void aPropertyHasItsTooltipUnitCategoryAndFreeKeys() {
        Metadata speed = type.property("speed").metadata();
        assertThat(Stream.of(
                                speed.tooltip(),
                                speed.unit(),
                                speed.category(),
                                speed.get("replicated"),
                                speed.get("slider"))
                        .map(Optional::orElseThrow))
                .containsExactly("How fast it goes.", "m/s", "Motion", "", "log");
        assertThat(speed.label()).isEmpty();
    }

    @Test
    void parametersAndRecordComponentsTakeTheirTooltipsFromParamTags() {
        Metadata angle = type.method("turn").parameters().get(0).metadata();
        assertThat(type.method("steer").metadata().tooltip()).contains("Turns it.");
        assertThat(angle.values()).isEqualTo(Map.of("tooltip", "to the right, from the bow", "unit", "°"));
        assertThat(angle.max()).isEqualTo(90);
        assertThat(Type.of(Sail.class).property("area").metadata().values())
                .isEqualTo(Map.of("tooltip", "in the wind", "unit", "m²"));
    }

    @Test
    void anEnumConstantHasMetadataAndIsFoundByAFormerName() {
        Constant ketch = Type.of(Rig.class).constants().get(1);
        assertThat(ketch.metadata().values()).isEqualTo(Map.of("tooltip", "Two masts.", "label", "A ketch"));
        assertThat(type.property("rig").accept("YAWL")).isEqualTo(ketch.value());
    }
}
