package dev.keel.scene;

import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Values;
import org.jspecify.annotations.Nullable;

/**
 * How much a plan would make, which is known without making it.
 *
 * @param values those that come from prefabs, counted for each instance
 */
record Extent(long objects, long values, int height) {
    static final Extent NONE = new Extent(0, 0, 0);
    static final int MAX_OBJECTS = 2_000_000;

    private static final int MAX_VALUES = 50_000_000;

    Extent withChild(Extent child) {
        return new Extent(objects + child.objects, values + child.values, Math.max(height, child.height + 1));
    }

    /** Throws if it is past a limit. */
    Extent checked(@Nullable Location source) {
        if (objects > MAX_OBJECTS || values > MAX_VALUES) {
            String limit = objects > MAX_OBJECTS ? MAX_OBJECTS + " objects" : MAX_VALUES + " values";
            throw new ProblemException(Problem.error("with its prefabs this makes more than " + limit)
                    .at(source));
        } else if (height > Values.MAX_DEPTH + 1) {
            throw tooDeep(source);
        }
        return this;
    }

    static ProblemException tooDeep(@Nullable Location source) {
        return new ProblemException(Problem.error("children and prefabs nest more than " + Values.MAX_DEPTH + " deep")
                .at(source));
    }
}
