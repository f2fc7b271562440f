package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.reflect.Reflect;
import org.jspecify.annotations.Nullable;

/** What a question to {@link Physics} can find. By default, everything but triggers. */
@Reflect
public final class QueryFilter {
    /** The layers to look on, one bit each; -1 is all. */
    public int layers = -1;

    /** Whether triggers are found. */
    public boolean triggers;

    /** Whether characters are found. */
    public boolean characters = true;

    /** An object to leave out, with its descendants. */
    public @Nullable Entity ignore;

    public QueryFilter() {}

    /** The default filter, leaving out an object and its descendants. */
    public static QueryFilter ignoring(@Nullable Entity entity) {
        QueryFilter filter = new QueryFilter();
        filter.ignore = entity;
        return filter;
    }
}
