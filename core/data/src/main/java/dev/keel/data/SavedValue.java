package dev.keel.data;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value as a snapshot holds it, for a {@link Migration} to change.
 *
 * <p>A field is null, a {@code Boolean}, {@code Number} or {@code Character}, a {@code String} (for an enum or a leaf
 * too), an {@code Optional}, a {@code List} (for an array or a set too), a {@code Map}, or another {@code SavedValue}
 * (for a reference too). It can be set to any of these, or to an object of the property's own class.
 */
public interface SavedValue {
    /** The name of its type. */
    String type();

    /** Makes it a value of another type. */
    void setType(String type);

    /** The names of its fields. */
    List<String> fields();

    /**
     * The value of a field. Lists and maps can be changed in place.
     *
     * @throws dev.keel.reflect.PathException if there is no such field
     */
    @Nullable
    Object get(String field);

    /** As {@link #get}, for a field that holds a number. */
    double number(String field);

    /** As {@link #get}, for a field that holds a value with fields of its own. */
    SavedValue struct(String field);

    /** Adds a field, or replaces its value. */
    void set(String field, @Nullable Object value);

    /** Takes a field away, if it is there, so that no warning says it was lost. */
    void remove(String field);

    /** Gives a new component or behaviour to the entity that holds this value, as when one class has become two. */
    void addPart(Object part);

    /** Leaves this value out with no warning: a part is removed, and a field takes its default. */
    void discard();
}
