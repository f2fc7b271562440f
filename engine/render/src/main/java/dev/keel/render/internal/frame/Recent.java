package dev.keel.render.internal.frame;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Values that are kept for as long as each frame asks for them. */
public final class Recent<K, V> {
    private final Function<K, V> maker;
    private final Consumer<V> disposal;
    private final Map<K, Entry<V>> entries = new HashMap<>();
    private long round;
    private int asked;

    private static final class Entry<V> {
        final V value;

        /** In which it was last asked for. */
        long round = -1;

        Entry(V value) {
            this.value = value;
        }
    }

    public Recent(Function<K, V> maker, Consumer<V> disposal) {
        this.maker = maker;
        this.disposal = disposal;
    }

    public V get(K key) {
        Entry<V> entry = entries.get(key);
        if (entry == null) {
            entry = new Entry<>(maker.apply(key));
            entries.put(key, entry);
        }
        if (entry.round != round) {
            entry.round = round;
            asked++;
        }
        return entry.value;
    }

    /** Disposes of what has not been asked for since the last sweep. */
    public void sweep() {
        if (asked < entries.size()) {
            entries.values().removeIf(entry -> {
                if (entry.round != round) {
                    disposal.accept(entry.value);
                }
                return entry.round != round;
            });
        }
        round++;
        asked = 0;
    }

    public void clear() {
        sweep();
        sweep();
    }
}
