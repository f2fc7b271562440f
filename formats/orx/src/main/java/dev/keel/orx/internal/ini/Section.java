package dev.keel.orx.internal.ini;

import dev.keel.reflect.Location;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A section's own keys and its parent. It changes only while its file is read. */
public final class Section {
    /** As a parent: none, not even the default one. No section can have this name. */
    public static final String NO_PARENT = "@";

    public final String name;
    public final Map<String, Value> values = new LinkedHashMap<>();

    /** Null for the default parent. */
    public @Nullable String parent;

    /** Where it was first named or last given a parent; null for one that is only built in. */
    public @Nullable Location location;

    Section(String name) {
        this.name = name;
    }
}
