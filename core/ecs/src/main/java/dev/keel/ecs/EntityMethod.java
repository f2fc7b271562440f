package dev.keel.ecs;

import dev.keel.reflect.Accessor;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Signal}'s listener or a timer's action that is a method of an entity's part. Unlike a lambda it is known by
 * name, so it can be saved, keeps no part alive, and is dropped once the entity is destroyed. While the entity lacks
 * the part it does nothing.
 *
 * <pre>{@code
 * @Component class Score { int points; @Expose void add(int more) { points += more; } }
 * World world = new World();
 * Entity board = world.spawn(new Score());
 * Signal<Integer> coinTaken = new Signal<>();
 * coinTaken.connect(new EntityMethod(world, board, Score.class, "add"));
 * coinTaken.emit(5);
 * assert world.read(board, Score.class).points == 5;
 * }</pre>
 */
public final class EntityMethod implements Signal.Listener<Object>, Runnable {
    private final World world;
    private final Entity entity;
    private final PartAccessor method;
    private final String member;
    private final boolean takesValue;

    /**
     * Binds a method that takes the signal's value, or takes nothing.
     *
     * @param method its name, or its path inside the part
     * @throws PathException if the part has no such method
     */
    public EntityMethod(World world, Entity entity, Class<?> part, String method) {
        Accessor accessor = Accessor.of(Type.of(part), method);
        if (!accessor.isMethod()) {
            throw new PathException(
                    Problem.error(accessor + " is not a method").withFix("name one that is marked @Expose"));
        }
        this.world = world;
        this.entity = entity;
        this.method = PartAccessor.of(Type.of(part), method);
        this.member = method;
        this.takesValue = accessor.methods().stream()
                .anyMatch(overload -> !overload.inputs().isEmpty());
    }

    /** The entity whose part is called. */
    public Entity entity() {
        return entity;
    }

    /** The type that has the method. */
    public Type<?> part() {
        return method.part();
    }

    /** The method's name, or its path inside the part. */
    public String member() {
        return member;
    }

    /** The part and the method, such as {@code Score.add}. */
    public String path() {
        return method.toString();
    }

    @Override
    public void hear(@Nullable Object value) {
        if (world.has(entity, method.part().javaClass())) {
            method.call(world, entity, takesValue && value != null ? new Object[] {value} : new Object[0]);
        }
    }

    /** Calls the method with no value. */
    @Override
    public void run() {
        hear(null);
    }

    @Override
    public boolean isGone() {
        return !world.isAlive(entity);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EntityMethod that
                && entity.equals(that.entity)
                && method.part() == that.method.part()
                && path().equals(that.path());
    }

    @Override
    public int hashCode() {
        return Objects.hash(entity, path());
    }

    @Override
    public String toString() {
        return entity + "/" + path();
    }
}
