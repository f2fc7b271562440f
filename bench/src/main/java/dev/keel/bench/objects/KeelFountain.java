package dev.keel.bench.objects;

import dev.keel.ecs.In;
import dev.keel.ecs.World;
import dev.keel.gameplay.objects.ObjectsModule;
import dev.keel.gameplay.sprites.Sprite;
import dev.keel.scene.Project;
import dev.keel.scene.Scenes;
import dev.keel.scene.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A scene and a prefab, with no code. */
final class KeelFountain implements Fountain {
    private static final String SPARK = """
            { "keel": 1, "components": {
                "Transform": {}, "Sprite": {}, "Motion": {}, "Lifetime": { "seconds": %1$s },
                "Effects": { "playing": [ { "tweens": [
                  { "path": "Sprite.alpha", "from": [1], "to": [0], "duration": %1$s } ] } ] } } }
            """;

    private static final String SCENE = """
            { "keel": 1, "objects": [ { "components": { "Transform": {}, "Spawner": {
                "prefabs": ["spark.prefab.json"], "waveSize": %1$s, "waveDelay": 0,
                "velocities": [ { "min": [-%2$s, -%2$s, 0], "max": [%2$s, %2$s, 0] } ] } } } ] }
            """;

    private final World world = new World();

    KeelFountain(int waveSize) throws IOException {
        Path folder = Files.createTempDirectory("keel-bench");
        Map<String, String> files = Map.of(
                "keel.json", "{}",
                "spark.prefab.json", SPARK.formatted(LIFE),
                "main.scene.json", SCENE.formatted(waveSize, SPEED));
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        Project.open(folder).load(world, "main.scene.json");
        Scenes.of(world).prefab("spark.prefab.json");
        for (String file : files.keySet()) {
            Files.delete(folder.resolve(file));
        }
        Files.delete(folder);
        world.install(new ObjectsModule());
    }

    @Override
    public void tick() {
        world.step(DT);
    }

    @Override
    public Census census() {
        double[] sums = new double[2];
        world.forEach((@In Transform pose, @In Sprite sprite) -> {
            sums[0] += sprite.alpha;
            sums[1] += Math.abs(pose.position.x);
        });
        return new Census(world.query().with(Sprite.class).count(), sums[0], sums[1]);
    }
}
