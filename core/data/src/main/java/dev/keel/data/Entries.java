package dev.keel.data;

import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The entries of a {@link Node.Mapping}: immutable and ordered. Most mappings are small, and those get no hash table. */
final class Entries extends AbstractMap<String, Node.Entry> {
    private static final int MOST_SCANNED = 8;

    private Node.Entry[] entries = new Node.Entry[4];
    private int size;
    private @Nullable Map<String, Node.Entry> index;

    static Entries copyOf(Map<String, Node.Entry> byKey) {
        if (byKey instanceof Entries immutable) {
            return immutable;
        }
        Entries copy = new Entries();
        byKey.forEach((key, entry) ->
                copy.append(key.equals(entry.key()) ? entry : new Node.Entry(key, entry.value(), entry.location())));
        return copy;
    }

    /** Only until a mapping has it, and only with a new key. */
    void append(Node.Entry entry) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        if (size == MOST_SCANNED) {
            index = new HashMap<>(this);
        }
        entries[size++] = entry;
        if (index != null) {
            index.put(entry.key(), entry);
        }
    }

    @Override
    public Node.@Nullable Entry get(@Nullable Object key) {
        if (index != null || key == null) {
            return index == null ? null : index.get(key);
        }
        int hash = key.hashCode();
        for (int i = 0; i < size; i++) {
            String candidate = entries[i].key();
            if (candidate.hashCode() == hash && candidate.equals(key)) {
                return entries[i];
            }
        }
        return null;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return get(key) != null;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Collection<Node.Entry> values() {
        return new AbstractList<>() {
            @Override
            public Node.Entry get(int position) {
                return entries[Objects.checkIndex(position, size)];
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    @Override
    public Set<Map.Entry<String, Node.Entry>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Map.Entry<String, Node.Entry>> iterator() {
                return values().stream()
                        .map(entry -> Map.entry(entry.key(), entry))
                        .iterator();
            }

            @Override
            public int size() {
                return size;
            }
        };
    }
}
