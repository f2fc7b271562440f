package dev.keel.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the parts that the {@linkplain World#owner owner} of an entity with this one must have. A change that would
 * leave the owner without one is refused. Having no owner is allowed, and is reported if it lasts until the next tick.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface OwnerRequires {
    /** The parts that the owner must have. */
    Class<?>[] value();
}
