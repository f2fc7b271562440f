package dev.keel.reflect;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Reflects a member of a class that takes only {@link Members#MARKED} ones.
 *
 * <p>On the getter or the setter of a pair, it also makes the two a property, which takes the place of a field of the
 * same name. A getter without a setter is a property if it is {@link ReadOnly} too.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface Expose {}
