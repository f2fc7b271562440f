package dev.keel.reflect;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Reflects a class of another library. Put it on any class of your own. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(ReflectForeign.Several.class)
public @interface ReflectForeign {
    /** The class to describe. */
    Class<?> value();

    /** The name in files and scripts; the class's simple name unless given. */
    String name() default "";

    /** The fields that are properties, in this order; unless given, all of them, in the order of the class file. */
    String[] fields() default {};

    /** The methods that can be called by name. */
    String[] methods() default {};

    /** Whether files write a value as an array of its properties, as they do a vector. */
    boolean tuple() default false;

    /** How many of a tuple's last properties a file may leave out, as it may a colour's alpha. */
    int optionalTail() default 0;

    /** What javac makes of a repeated {@link ReflectForeign}. */
    @Documented
    @Retention(RetentionPolicy.CLASS)
    @Target(ElementType.TYPE)
    @interface Several {
        ReflectForeign[] value();
    }
}
