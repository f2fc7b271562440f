package dev.keel.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Promises that a loop's body only reads this component, which is then never stored and never counts as changed. A body
 * seen to break the promise is refused when first run; one that cannot be analysed is trusted.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
// Not PARAMETER: javac drops such annotations from lambdas.
@Target(ElementType.TYPE_USE)
public @interface In {}
