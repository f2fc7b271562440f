package dev.keel.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the parts that an entity with this one must have too. Any that is missing is added with its defaults, and
 * cannot be removed while this one stays.
 *
 * <pre>{@code
 * @Component class Hull { int points = 100; }
 * @Component @Requires(Hull.class) class Armour {}
 * World world = new World();
 * Entity tank = world.spawn(new Armour());
 * assert world.read(tank, Hull.class).points == 100;
 * }</pre>
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Requires {
    /** The parts that the entity must have too. */
    Class<?>[] value();
}
