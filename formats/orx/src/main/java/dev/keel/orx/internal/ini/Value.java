package dev.keel.orx.internal.ini;

import dev.keel.reflect.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a key is set to.
 *
 * @param items as written; a block and a reference have one
 * @param location where the value starts; null for one that is built in
 */
public record Value(Form form, List<String> items, @Nullable Location location) {
    /** How it was written. */
    public enum Form {
        LIST,
        BLOCK,
        REFERENCE
    }

    /** A value of one item. */
    public static Value of(String item, @Nullable Location location) {
        return new Value(Form.LIST, List.of(item), location);
    }

    /** Whether Orx would run the item, and not read it. */
    public static boolean isCommand(String item) {
        return item.startsWith("%") && !item.startsWith("%%");
    }

    /** The item as text: a doubled percent sign at its start is one. */
    public static String textOf(String item) {
        return item.startsWith("%%") ? item.substring(1) : item;
    }
}
