package dev.keel.bench.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.lua.LuaModule;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoversTest {
    @ParameterizedTest
    @ValueSource(strings = {"fields", "operators"})
    void bothSidesMoveEveryObjectAlike(String workload) {
        try (Movers movers = new Movers(20, workload)) {
            for (int tick = 0; tick < 64; tick++) {
                movers.tickInKeel();
                movers.tickInLuaJava();
            }
            assertThat(movers.positionsInKeel())
                    .isEqualTo(movers.positionsInLuaJava())
                    .containsOnly(new Vector3f(1, 2, -1));
        }
    }

    @Test
    void writingFieldsMakesNoGarbageInLua() {
        try (Movers movers = new Movers(500, "fields")) {
            movers.tickInKeel();
            movers.tickInKeel();
            long before = LuaModule.memoryUsed(movers.world());
            for (int tick = 0; tick < 20; tick++) {
                movers.tickInKeel();
                assertThat(LuaModule.memoryUsed(movers.world())).isPositive().isEqualTo(before);
            }
        }
    }
}
