package dev.keel.reflect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares and hashes values by what they hold, whatever {@code equals} their classes have. */
final class Equality {
    private Equality() {}

    static boolean equal(Walk.Part a, Walk.Part b) {
        if (a.isLeaf() || b.isLeaf()) {
            return Objects.equals(identityOf(a.value()), identityOf(b.value()));
        } else if (a.isStruct() && a.actualType() != b.actualType()) {
            return false;
        }
        List<Walk.Part> left = Walk.children(a);
        List<Walk.Part> right = Walk.children(b);
        return left.size() == right.size()
                && (a.unorderedStride() == 0
                        ? equalInOrder(left, right)
                        : equalInAnyOrder(left, right, a.unorderedStride()));
    }

    private static boolean equalInOrder(List<Walk.Part> left, List<Walk.Part> right) {
        for (int i = 0; i < left.size(); i++) {
            if (!equal(left.get(i), right.get(i))) {
                return false;
            }
        }
        return true;
    }

    private static boolean equalInAnyOrder(List<Walk.Part> left, List<Walk.Part> right, int stride) {
        Map<Integer, List<List<Walk.Part>>> unmatched = new HashMap<>();
        for (int i = 0; i < right.size(); i += stride) {
            List<Walk.Part> member = right.subList(i, i + stride);
            unmatched
                    .computeIfAbsent(hashInOrder(member), unused -> new ArrayList<>())
                    .add(member);
        }
        for (int i = 0; i < left.size(); i += stride) {
            List<Walk.Part> member = left.subList(i, i + stride);
            List<List<Walk.Part>> candidates = unmatched.getOrDefault(hashInOrder(member), List.of());
            int match = candidates.size() - 1;
            while (match >= 0 && !equalInOrder(member, candidates.get(match))) {
                match--;
            }
            if (match < 0) {
                return false;
            }
            candidates.remove(match);
        }
        return true;
    }

    static int hash(Walk.Part part) {
        if (part.isLeaf()) {
            return Objects.hashCode(
                    part.value() instanceof Enum<?> constant ? constant.name() : identityOf(part.value()));
        }
        List<Walk.Part> children = Walk.children(part);
        int stride = part.unorderedStride();
        if (stride == 0) {
            return hashInOrder(children);
        }
        int sum = 0;
        for (int i = 0; i < children.size(); i += stride) {
            sum += hashInOrder(children.subList(i, i + stride));
        }
        return sum;
    }

    private static int hashInOrder(List<Walk.Part> parts) {
        int hash = 1;
        for (Walk.Part part : parts) {
            hash = 31 * hash + hash(part);
        }
        return hash;
    }

    /** Each new value has a signal of its own, and two with the same listeners do the same. */
    private static @Nullable Object identityOf(@Nullable Object value) {
        return value instanceof Signal<?> signal ? signal.listeners() : value;
    }
}
