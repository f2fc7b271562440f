package dev.keel.reflect;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that parses text into an immutable value, and so makes that value's class, yours or another
 * library's, one that properties can hold. Files and scripts see the value as its {@code toString}, which the method
 * must accept; it refuses other text by throwing.
 *
 * <pre>{@code
 * class Leaves { @Leaf static UUID parse(String text) { return UUID.fromString(text); } }
 * @Reflect class Account { UUID id; }
 * Account account = new Account();
 * Accessor.of(Type.of(Account.class), "id").with(account, "0-0-0-0-7");
 * assert account.id.equals(new UUID(0, 7));
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Leaf {}
