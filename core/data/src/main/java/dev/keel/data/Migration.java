package dev.keel.data;

/**
 * Brings a type's saved values up to date where names alone cannot: a field changed its unit, or became two. Mark the
 * class {@code @Reflect}, and it is found with the other types.
 *
 * <p>A snapshot records the migrations that existed when it was taken, so each runs only on values older than itself.
 * They run in the order of their class names.
 *
 * <pre>{@code
 * @Component class Fuel { float litres; }
 * @Reflect class GallonsToLitres implements Migration {
 *     public String type() { return "Fuel"; }
 *     public void migrate(SavedValue old) {
 *         old.set("litres", old.number("gallons") * 3.785);
 *         old.remove("gallons");
 *     }
 * }
 * }</pre>
 */
public interface Migration {
    /** The name of the type whose values it changes, which need not exist any longer. */
    String type();

    /** Changes one value, before any value inside it is migrated. If this throws, the restore fails as a whole. */
    void migrate(SavedValue old);
}
