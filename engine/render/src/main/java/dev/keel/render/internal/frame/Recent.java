package dev.keel.render.internal.frame;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Values that are kept for as long as each frame asks for them. */
public final class Recent<K, V> {
    private final Function<K, V> maker;
    private final Consumer<V> disposal;
    private Map<K, V> asked = new HashMap<>();
    private Map<K, V> older = new HashMap<>();

    public Recent(Function<K, V> maker, Consumer<V> disposal) {
        this.maker = maker;
        this.disposal = disposal;
    }

    public V get(K key) {
        return asked.computeIfAbsent(key, unused -> {
            V kept = older.remove(key);
            return kept == null ? maker.apply(key) : kept;
        });
    }

    /** Disposes of what has not been asked for since the last sweep. */
    public void sweep() {
        older.values().forEach(disposal);
        older.clear();
        Map<K, V> empty = older;
        older = asked;
        asked = empty;
    }

    public void clear() {
        sweep();
        sweep();
    }
}
