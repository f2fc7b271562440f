package dev.keel.reflect;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that a script may implement, if it is abstract, or override. Java calls it like any other, and reaches
 * the script. This holds for objects that come from a file or from {@link Type#create}, not from {@code new}. An
 * abstract event that nothing implements does nothing, and returns zero, false or null.
 *
 * <pre>{@code
 * @Reflect class Trap { @Event int damage() { return 1; } }
 * Trap trap = Type.of(Trap.class).create();
 * Method damage = Type.of(Trap.class).method("damage");
 * damage.override(trap, arguments -> 10 + (Integer) damage.callDefault(trap));
 * assert trap.damage() == 11;
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Event {}
