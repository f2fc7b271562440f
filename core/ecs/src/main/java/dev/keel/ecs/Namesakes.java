package dev.keel.ecs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The siblings that share one name, in the order they took it. Finding the n-th, finding a sibling's n, adding and
 * removing all take logarithmic time, so a level of many thousand "Wall"s stays fast.
 */
final class Namesakes {
    /** A removed node leaves null, until the slots run out. */
    private final List<@Nullable Node> slots = new ArrayList<>(1);

    /** A Fenwick tree, from index one, that counts the occupied slots. */
    private int[] counts = new int[2];

    private int size;

    int size() {
        return size;
    }

    void add(Node node) {
        if (slots.size() == counts.length - 1) {
            rebuild();
        }
        node.slot = slots.size();
        slots.add(node);
        count(node.slot, 1);
    }

    void remove(Node node) {
        slots.set(node.slot, null);
        count(node.slot, -1);
    }

    int indexOf(Node node) {
        int before = 0;
        for (int i = node.slot; i > 0; i -= i & -i) {
            before += counts[i];
        }
        return before;
    }

    Node get(int index) {
        int slot = 0;
        int remaining = index;
        for (int stride = Integer.highestOneBit(counts.length - 1); stride > 0; stride /= 2) {
            if (slot + stride < counts.length && counts[slot + stride] <= remaining) {
                slot += stride;
                remaining -= counts[slot];
            }
        }
        return Objects.requireNonNull(slots.get(slot));
    }

    private void count(int slot, int change) {
        size += change;
        for (int i = slot + 1; i < counts.length; i += i & -i) {
            counts[i] += change;
        }
    }

    private void rebuild() {
        List<Node> nodes = slots.stream().filter(Objects::nonNull).toList();
        slots.clear();
        counts = new int[2 * nodes.size() + 2];
        size = 0;
        nodes.forEach(this::add);
    }
}
