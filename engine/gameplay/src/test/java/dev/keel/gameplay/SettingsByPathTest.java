package dev.keel.gameplay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.data.Node;
import dev.keel.ecs.World;
import dev.keel.scene.ScenePaths;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsByPathTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"Graphics.resolution", "Lighting.exposure", "ParticleSettings.density", "SpawnLimits.objects"})
    void aPathReachesSettingsThatNoSceneHasListed(String path) {
        try (World world = new World()) {
            String value = path.endsWith("objects") ? "5" : "0.5";
            ScenePaths.bind(world, path).write(value);
            assertThat(ScenePaths.bind(world, path).read()).isEqualTo(new Node.Numeral(value, null));
        }
    }
}
