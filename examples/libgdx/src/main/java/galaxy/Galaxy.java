package galaxy;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** The simulation. Each star goes round an ellipse, and the arms appear because larger ellipses are turned further. */
final class Galaxy implements EngineModule {
    static final int STARS = 100_000;
    static final String ORBIT = "orbit";

    private static final Color CORE = new Color(1, 0.6f, 0.3f, 0.07f);
    private static final Color RIM = new Color(0.3f, 0.5f, 1, 0.42f);
    private static final float RADIUS = 400;
    private static final float FLATNESS = 0.72f;

    @Override
    public void start(World world) {
        Gravity gravity = new Gravity();
        world.setSingleton(gravity);
        for (int i = 0; i < STARS; i++) {
            spawnStar(world, (float) Math.sqrt(gravity.pull));
        }
        world.addSystem(ORBIT, Phase.UPDATE, (ticking, dt) -> {
            float pull = gravity.pull * dt;
            ticking.forEach((Body body) -> {
                body.speedX -= body.x * pull;
                body.speedY -= body.y * pull;
                body.x += body.speedX * dt;
                body.y += body.speedY * dt;
            });
        });
    }

    private static void spawnStar(World world, float radiansPerSecond) {
        RandomGenerator random = world.random();
        float outwards = (float) Math.abs(random.nextGaussian(0, 0.5));
        float length = RADIUS * outwards;
        float turn = 7 * outwards + (float) random.nextGaussian(0, 0.15);
        float phase = random.nextFloat(MathUtils.PI2);
        float cos = MathUtils.cos(phase) * length;
        float sin = MathUtils.sin(phase) * length;
        Vector2 position = new Vector2(cos, sin * FLATNESS).rotateRad(turn);
        Vector2 speed = new Vector2(-sin, cos * FLATNESS).scl(radiansPerSecond).rotateRad(turn);

        Body body = new Body();
        body.x = position.x;
        body.y = position.y;
        body.speedX = speed.x;
        body.speedY = speed.y;
        Glow glow = new Glow();
        glow.tint.set(CORE).lerp(RIM, Math.min(1, 1.6f * outwards));
        glow.size = 2.5f + (float) random.nextExponential();
        world.spawn(body, glow);
    }

    /** The star that is nearest to a point, if any is within reach. */
    static List<Entity> nearest(World world, Vector2 point, float reach) {
        List<Entity> near = new ArrayList<>();
        float[] least = {reach};
        world.forEach((Entity star, @In Body body) -> {
            float distance = point.dst(body.x, body.y);
            if (distance < least[0]) {
                least[0] = distance;
                near.clear();
                near.add(star);
            }
        });
        return near;
    }
}
