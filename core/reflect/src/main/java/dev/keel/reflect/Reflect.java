package dev.keel.reflect;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Opens a class, record, enum or interface to files, paths and scripts. A concrete class needs a constructor without
 * parameters, of any visibility.
 *
 * <pre>{@code
 * @Reflect class Weapon { int damage = 3; }
 * assert Type.of(Weapon.class).property("damage").get(new Weapon()).equals(3);
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Reflect {
    /** The name in files and scripts; the class's simple name unless given. */
    String name() default "";

    /** Which instance fields are properties. A {@code transient} field never is. */
    Members fields() default Members.ALL;

    /** Which methods can be called by name. */
    Members methods() default Members.MARKED;

    /** Whether files write a value as an array of its properties, as they do a vector. */
    boolean tuple() default false;

    /** How many of a tuple's last properties a file may leave out, as it may a colour's alpha. */
    int optionalTail() default 0;
}
