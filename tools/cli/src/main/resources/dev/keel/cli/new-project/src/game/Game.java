package game;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import org.joml.Vector3f;

/** The game's systems. keel play installs every EngineModule under src. */
public class Game implements EngineModule {
    @Override
    public void start(World world) {
        world.addSystem("spin coins", Phase.UPDATE, Game::spin);
        world.addSystem("collect coins", Phase.LATE, (ticking, dt) -> collect(ticking));
    }

    private static void spin(World world, float dt) {
        world.forEach((Transform transform, @In Coin coin) -> transform.rotation.rotateY(coin.spin * dt));
    }

    private static void collect(World world) {
        Entity player = Stage.of(world).player;
        if (player == null || !world.isAlive(player)) {
            return;
        }
        Vector3f feet = world.read(player, Transform.class).position;
        world.forEach((Entity entity, @In Transform transform, @In Coin coin) -> {
            if (transform.position.distance(feet) < coin.reach) {
                System.out.println("Collected " + world.name(entity));
                world.destroy(entity);
            }
        });
    }
}
