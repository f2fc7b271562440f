package dev.keel.bench.peers;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Artemis-odb, with int entities, archetypes, mappers, and a pool for the short-lived component. It is not woven: the
 * weaver's gain is a direct call to {@code process}, which the JIT makes anyway where one system runs.
 */
@SuppressWarnings("NullAway.Init") // Artemis injects the mappers.
final class ArtemisLibrary implements Library {
    public static final class Position extends Component {
        float x;
        float y;
        float z;
    }

    public static final class Velocity extends Component {
        float x;
        float y;
        float z;

        void start(int number) {
            x = Values.vx(number);
            y = Values.vy(number);
            z = Values.vz(number);
        }
    }

    public static final class Health extends PooledComponent {
        int points;

        @Override
        protected void reset() {
            points = 0;
        }
    }

    public static final class Transform extends Component {
        final Vector3f position = new Vector3f();
        final Quaternionf rotation = new Quaternionf();
        final Vector3f scale = new Vector3f(1, 1, 1);
    }

    private static final class Movement extends IteratingSystem {
        ComponentMapper<Position> positions;
        ComponentMapper<Velocity> velocities;

        Movement() {
            super(Aspect.all(Position.class, Velocity.class));
        }

        @Override
        protected void process(int entity) {
            Position p = positions.get(entity);
            Velocity v = velocities.get(entity);
            p.x += v.x * DT;
            p.y += v.y * DT;
            p.z += v.z * DT;
        }
    }

    private final Movement movement = new Movement();
    private final World world = new World(new WorldConfiguration().setSystem(movement));
    private final Archetype moving =
            new ArchetypeBuilder().add(Position.class).add(Velocity.class).build(world);
    private final ComponentMapper<Position> positions = world.getMapper(Position.class);
    private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
    private final ComponentMapper<Health> healths = world.getMapper(Health.class);
    private final int[] handles;

    ArtemisLibrary(int slots) {
        handles = new int[slots];
    }

    private int spawnOne(int number) {
        int entity = world.create(moving);
        Position p = positions.get(entity);
        p.x = Values.x(number);
        p.y = Values.y(number);
        p.z = Values.z(number);
        velocities.get(entity).start(number);
        return entity;
    }

    /** A frame in which nothing moves: Artemis applies deletions and updates its subscriptions only in a frame. */
    private void settle() {
        movement.setEnabled(false);
        world.process();
        movement.setEnabled(true);
    }

    @Override
    public void spawn(int count) {
        for (int i = 0; i < count; i++) {
            spawnOne(i);
        }
        settle();
    }

    @Override
    public void spawnAlike(int count) {
        for (int i = 0; i < count; i++) {
            spawnOne(Values.TEMPLATE);
        }
        settle();
    }

    @Override
    public void spawnInto(int[] slots) {
        for (int slot : slots) {
            handles[slot] = spawnOne(slot);
        }
        settle();
    }

    @Override
    public void destroy(int[] slots) {
        for (int slot : slots) {
            world.delete(handles[slot]);
        }
        settle();
    }

    @Override
    public void addHealth() {
        for (int entity : handles) {
            healths.create(entity).points = Values.HEALTH;
        }
        settle();
    }

    @Override
    public void removeHealth() {
        for (int entity : handles) {
            healths.remove(entity);
        }
        settle();
    }

    @Override
    public long totalHealth() {
        IntBag found = world.getAspectSubscriptionManager()
                .get(Aspect.all(Health.class))
                .getEntities();
        return stream(found).mapToLong(entity -> healths.get(entity).points).sum();
    }

    @Override
    public float read() {
        float sum = 0;
        for (int entity : handles) {
            Position p = positions.get(entity);
            sum += p.x + p.y + p.z;
        }
        return sum;
    }

    @Override
    public void move() {
        world.process();
    }

    @Override
    public long digest() {
        return stream(movement.getEntityIds())
                .mapToObj(positions::get)
                .mapToLong(p -> Values.digest(p.x, p.y, p.z))
                .sum();
    }

    private static IntStream stream(IntBag entities) {
        return Arrays.stream(entities.getData(), 0, entities.size());
    }

    private static final class TransformMovement extends IteratingSystem {
        ComponentMapper<Transform> transforms;
        ComponentMapper<Velocity> velocities;

        TransformMovement() {
            super(Aspect.all(Transform.class, Velocity.class));
        }

        @Override
        protected void process(int entity) {
            Velocity v = velocities.get(entity);
            transforms.get(entity).position.add(v.x * DT, v.y * DT, v.z * DT);
        }
    }

    static final class Transforms implements Mover {
        private final TransformMovement movement = new TransformMovement();
        private final World world = new World(new WorldConfiguration().setSystem(movement));

        Transforms(int count) {
            Archetype moving = new ArchetypeBuilder()
                    .add(Transform.class)
                    .add(Velocity.class)
                    .build(world);
            for (int i = 0; i < count; i++) {
                int entity = world.create(moving);
                movement.transforms.get(entity).position.set(Values.x(i), Values.y(i), Values.z(i));
                movement.velocities.get(entity).start(i);
            }
        }

        @Override
        public void move() {
            world.process();
        }

        @Override
        public long digest() {
            return stream(movement.getEntityIds())
                    .mapToObj(entity -> movement.transforms.get(entity).position)
                    .mapToLong(p -> Values.digest(p.x, p.y, p.z))
                    .sum();
        }
    }
}
