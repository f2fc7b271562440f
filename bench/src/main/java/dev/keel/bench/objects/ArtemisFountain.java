package dev.keel.bench.objects;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import java.util.SplittableRandom;

/** With an archetype, mappers and pooled components, with no field to spare. */
final class ArtemisFountain implements Fountain {
    public static final class Position extends PooledComponent {
        float x;
        float y;
        float z;

        @Override
        protected void reset() {
            x = y = z = 0;
        }
    }

    public static final class Velocity extends PooledComponent {
        float x;
        float y;
        float z;

        @Override
        protected void reset() {
            x = y = z = 0;
        }
    }

    public static final class Life extends PooledComponent {
        float left;

        @Override
        protected void reset() {
            left = 0;
        }
    }

    public static final class Fade extends PooledComponent {
        float time;
        float duration;

        @Override
        protected void reset() {
            time = duration = 0;
        }
    }

    public static final class Tint extends PooledComponent {
        float alpha = 1;

        @Override
        protected void reset() {
            alpha = 1;
        }
    }

    private final class Spawning extends BaseSystem {
        private final SplittableRandom random = new SplittableRandom(0);

        @Override
        protected void processSystem() {
            for (int i = 0; i < waveSize; i++) {
                int entity = world.create(spark);
                Velocity velocity = velocities.get(entity);
                velocity.x = SPEED * (2 * random.nextFloat() - 1);
                velocity.y = SPEED * (2 * random.nextFloat() - 1);
                lives.get(entity).left = LIFE;
                fades.get(entity).duration = LIFE;
            }
        }
    }

    private final class Moving extends IteratingSystem {
        Moving() {
            super(Aspect.all(Position.class, Velocity.class));
        }

        @Override
        protected void process(int entity) {
            move(entity);
        }
    }

    private final class Fading extends IteratingSystem {
        Fading() {
            super(Aspect.all(Fade.class, Tint.class));
        }

        @Override
        protected void process(int entity) {
            fade(entity);
        }
    }

    private final class Expiring extends IteratingSystem {
        Expiring() {
            super(Aspect.all(Life.class));
        }

        @Override
        protected void process(int entity) {
            expire(entity);
        }
    }

    /** All three in one pass, which serves only objects that have them all. */
    private final class Fused extends IteratingSystem {
        Fused() {
            super(Aspect.all(Position.class, Velocity.class, Life.class, Fade.class, Tint.class));
        }

        @Override
        protected void process(int entity) {
            move(entity);
            fade(entity);
            expire(entity);
        }
    }

    private final int waveSize;
    private final World artemis;
    private final Archetype spark;
    private final ComponentMapper<Position> positions;
    private final ComponentMapper<Velocity> velocities;
    private final ComponentMapper<Life> lives;
    private final ComponentMapper<Fade> fades;
    private final ComponentMapper<Tint> tints;

    ArtemisFountain(int waveSize, boolean isFused) {
        this.waveSize = waveSize;
        WorldConfiguration systems = new WorldConfiguration().setSystem(new Spawning());
        artemis = new World(
                isFused
                        ? systems.setSystem(new Fused())
                        : systems.setSystem(new Moving())
                                .setSystem(new Fading())
                                .setSystem(new Expiring()));
        spark = new ArchetypeBuilder()
                .add(Position.class)
                .add(Velocity.class)
                .add(Life.class)
                .add(Fade.class)
                .add(Tint.class)
                .build(artemis);
        positions = artemis.getMapper(Position.class);
        velocities = artemis.getMapper(Velocity.class);
        lives = artemis.getMapper(Life.class);
        fades = artemis.getMapper(Fade.class);
        tints = artemis.getMapper(Tint.class);
    }

    private void move(int entity) {
        Position position = positions.get(entity);
        Velocity velocity = velocities.get(entity);
        position.x += velocity.x * DT;
        position.y += velocity.y * DT;
        position.z += velocity.z * DT;
    }

    private void fade(int entity) {
        Fade fade = fades.get(entity);
        fade.time += DT;
        tints.get(entity).alpha = 1 - fade.time / fade.duration;
    }

    private void expire(int entity) {
        Life life = lives.get(entity);
        life.left -= DT;
        if (life.left <= 0) {
            artemis.delete(entity);
        }
    }

    @Override
    public void tick() {
        artemis.process();
    }

    @Override
    public Census census() {
        IntBag sparks = artemis.getAspectSubscriptionManager()
                .get(Aspect.all(Life.class))
                .getEntities();
        double alpha = 0;
        double distance = 0;
        for (int i = 0; i < sparks.size(); i++) {
            alpha += tints.get(sparks.get(i)).alpha;
            distance += Math.abs(positions.get(sparks.get(i)).x);
        }
        return new Census(sparks.size(), alpha, distance);
    }
}
