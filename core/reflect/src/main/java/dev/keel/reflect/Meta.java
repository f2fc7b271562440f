package dev.keel.reflect;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A key and a value of your own, for {@link Metadata#get}. Unlike what is only for editors, it stays in every build. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER})
@Repeatable(Meta.Several.class)
public @interface Meta {
    /** What {@link Metadata#get} finds it by. */
    String key();

    /** Empty where the key alone says enough. */
    String value() default "";

    /** What javac makes of a repeated {@link Meta}. */
    @Documented
    @Retention(RetentionPolicy.CLASS)
    @Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER})
    @interface Several {
        Meta[] value();
    }
}
