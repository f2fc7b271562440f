package dev.keel.reflect;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The values that a number may take, ends included. A file, path or script that goes outside gets an error. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER})
public @interface Range {
    /** The lowest value allowed. */
    double min() default Double.NEGATIVE_INFINITY;

    /** The highest value allowed. */
    double max() default Double.POSITIVE_INFINITY;
}
