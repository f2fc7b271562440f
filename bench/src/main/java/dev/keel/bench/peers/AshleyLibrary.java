package dev.keel.bench.peers;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import java.util.function.ToLongFunction;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Ashley, with iterating systems and mappers. An entity gets its components before it joins the engine. */
final class AshleyLibrary implements Library {
    private static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
    private static final ComponentMapper<Velocity> VELOCITIES = ComponentMapper.getFor(Velocity.class);
    private static final ComponentMapper<Health> HEALTHS = ComponentMapper.getFor(Health.class);
    private static final ComponentMapper<Transform> TRANSFORMS = ComponentMapper.getFor(Transform.class);

    static final class Position implements Component {
        float x;
        float y;
        float z;

        Position(int number) {
            x = Values.x(number);
            y = Values.y(number);
            z = Values.z(number);
        }
    }

    static final class Velocity implements Component {
        float x;
        float y;
        float z;

        Velocity(int number) {
            x = Values.vx(number);
            y = Values.vy(number);
            z = Values.vz(number);
        }
    }

    static final class Health implements Component {
        int points = Values.HEALTH;
    }

    static final class Transform implements Component {
        final Vector3f position = new Vector3f();
        final Quaternionf rotation = new Quaternionf();
        final Vector3f scale = new Vector3f(1, 1, 1);
    }

    private final Engine engine = new Engine();
    private final Entity[] handles;

    AshleyLibrary(int slots) {
        handles = new Entity[slots];
        engine.addSystem(
                new IteratingSystem(Family.all(Position.class, Velocity.class).get()) {
                    @Override
                    protected void processEntity(Entity entity, float dt) {
                        Position p = POSITIONS.get(entity);
                        Velocity v = VELOCITIES.get(entity);
                        p.x += v.x * dt;
                        p.y += v.y * dt;
                        p.z += v.z * dt;
                    }
                });
    }

    private Entity spawnOne(int number) {
        Entity entity = new Entity().add(new Position(number)).add(new Velocity(number));
        engine.addEntity(entity);
        return entity;
    }

    @Override
    public void spawn(int count) {
        for (int i = 0; i < count; i++) {
            spawnOne(i);
        }
    }

    @Override
    public void spawnAlike(int count) {
        for (int i = 0; i < count; i++) {
            spawnOne(Values.TEMPLATE);
        }
    }

    @Override
    public void spawnInto(int[] slots) {
        for (int slot : slots) {
            handles[slot] = spawnOne(slot);
        }
    }

    @Override
    public void destroy(int[] slots) {
        for (int slot : slots) {
            engine.removeEntity(handles[slot]);
        }
    }

    @Override
    public void addHealth() {
        for (Entity entity : handles) {
            entity.add(new Health());
        }
    }

    @Override
    public void removeHealth() {
        for (Entity entity : handles) {
            entity.remove(Health.class);
        }
    }

    @Override
    public long totalHealth() {
        return sum(engine, Health.class, entity -> HEALTHS.get(entity).points);
    }

    @Override
    public float read() {
        float sum = 0;
        for (Entity entity : handles) {
            Position p = POSITIONS.get(entity);
            sum += p.x + p.y + p.z;
        }
        return sum;
    }

    @Override
    public void move() {
        engine.update(DT);
    }

    @Override
    public long digest() {
        return sum(engine, Position.class, entity -> {
            Position p = POSITIONS.get(entity);
            return Values.digest(p.x, p.y, p.z);
        });
    }

    private static long sum(Engine engine, Class<? extends Component> component, ToLongFunction<Entity> value) {
        long sum = 0;
        for (Entity entity : engine.getEntitiesFor(Family.all(component).get())) {
            sum += value.applyAsLong(entity);
        }
        return sum;
    }

    static final class Transforms implements Mover {
        private final Engine engine = new Engine();

        Transforms(int count) {
            engine.addSystem(
                    new IteratingSystem(
                            Family.all(Transform.class, Velocity.class).get()) {
                        @Override
                        protected void processEntity(Entity entity, float dt) {
                            Velocity v = VELOCITIES.get(entity);
                            TRANSFORMS.get(entity).position.add(v.x * dt, v.y * dt, v.z * dt);
                        }
                    });
            for (int i = 0; i < count; i++) {
                Transform transform = new Transform();
                transform.position.set(Values.x(i), Values.y(i), Values.z(i));
                engine.addEntity(new Entity().add(transform).add(new Velocity(i)));
            }
        }

        @Override
        public void move() {
            engine.update(DT);
        }

        @Override
        public long digest() {
            return sum(engine, Transform.class, entity -> {
                Vector3f p = TRANSFORMS.get(entity).position;
                return Values.digest(p.x, p.y, p.z);
            });
        }
    }
}
