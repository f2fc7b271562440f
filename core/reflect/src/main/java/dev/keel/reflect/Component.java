package dev.keel.reflect;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a value that a world stores field by field in arrays. Implies {@link Reflect}. The constructor may run at any
 * time, so it must only set defaults.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Component {
    /** The name in files and scripts; the class's simple name unless given. */
    String name() default "";

    /** Which instance fields are properties. The others are stored all the same. */
    Members fields() default Members.ALL;

    /** Which methods can be called by name. */
    Members methods() default Members.MARKED;
}
