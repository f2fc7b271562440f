package dev.keel.data;

import dev.keel.reflect.Step;
import java.util.function.Supplier;

/** The path to the value being read. It is put into words only for a problem, which most values do not have. */
@FunctionalInterface
interface Trail extends Supplier<String> {
    default Trail member(String name) {
        return () -> {
            String owner = get();
            return owner.isEmpty() ? name : owner + "." + name;
        };
    }

    default Trail element(int index) {
        return () -> get() + "[" + index + "]";
    }

    default Trail key(String key) {
        return () -> get() + new Step.Key(key);
    }
}
