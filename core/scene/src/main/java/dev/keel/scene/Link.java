package dev.keel.scene;

import dev.keel.reflect.Problem;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A reference to an object, with the item and the layer that it was written in. */
record Link(BakedObject from, PartPlan.Layer layer, Address address) {
    /** Whether it is a path of names that starts at nothing in the blueprint, and so is looked for in the world. */
    boolean leadsOutside() {
        return !address.isEmpty() && start() == null;
    }

    /** Null, after a warning, if it leads nowhere; and null if it leads outside. */
    @Nullable
    BakedObject target(Consumer<Problem> warnings) {
        if (address.isEmpty()) {
            return from;
        }
        BakedObject start = start();
        return start == null ? null : address.follow(start, layer.ids(), warnings);
    }

    /** The root of the file that it was written in. */
    BakedObject root() {
        return from.ancestor(layer.depth());
    }

    private @Nullable BakedObject start() {
        BakedObject root = root();
        if (!address.ids().isEmpty() || root.positionOf(address.names().get(0)) >= 0) {
            return root;
        }
        BakedObject top = root.ancestor(Integer.MAX_VALUE);
        return top.positionOf(address.names().get(0)) >= 0 ? top : null;
    }
}
