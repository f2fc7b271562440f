package dev.keel.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says when the behaviours of a class update, relative to those of other classes or interfaces. Classes that no order
 * relates go by name.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Order {
    /** Those that update later. */
    Class<?>[] before() default {};

    /** Those that update earlier. */
    Class<?>[] after() default {};
}
