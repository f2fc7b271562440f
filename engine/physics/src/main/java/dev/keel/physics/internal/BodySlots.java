package dev.keel.physics.internal;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Follows how Jolt hands out ids, so that a restore can get the same ones: the order in which contacts are solved
 * depends on them. An id is a slot and how often that has been used, and the slot freed last is the first used again.
 */
public final class BodySlots {
    private static final int SLOT_BITS = 0x7fffff;

    private byte[] uses = new byte[64];
    private int count;
    private final Deque<Integer> free = new ArrayDeque<>();

    BodySlots() {}

    static int slotOf(int id) {
        return id & SLOT_BITS;
    }

    void taken(int slot) {
        if (slot == count) {
            count++;
            uses = count > uses.length ? Arrays.copyOf(uses, 2 * count) : uses;
        } else {
            free.removeLast();
        }
        uses[slot]++;
    }

    void freed(int slot) {
        free.addLast(slot);
    }

    /** For each slot, how many bodies it has had, modulo 256. */
    public byte[] uses() {
        return Arrays.copyOf(uses, count);
    }

    /** The free slots, in the order freed. */
    public int[] free() {
        return free.stream().mapToInt(Integer::intValue).toArray();
    }
}
