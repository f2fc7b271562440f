package dev.keel.data;

import java.math.BigDecimal;
import java.util.stream.IntStream;

/** Compares trees by their data alone. */
final class Meaning {
    private Meaning() {}

    @SuppressWarnings("ReferenceEquality") // An edited tree shares what was not edited.
    static boolean same(Node a, Node b) {
        if (a == b) {
            return true;
        } else if (a instanceof Node.Mapping left && b instanceof Node.Mapping right) {
            return left.byKey().size() == right.byKey().size()
                    && left.entries().stream().allMatch(entry -> {
                        Node.Entry other = right.byKey().get(entry.key());
                        return other != null && same(entry.value(), other.value());
                    });
        } else if (a instanceof Node.Sequence left && b instanceof Node.Sequence right) {
            return left.elements().size() == right.elements().size()
                    && IntStream.range(0, left.elements().size())
                            .allMatch(i -> same(
                                    left.elements().get(i), right.elements().get(i)));
        } else if (a instanceof Node.Numeral left && b instanceof Node.Numeral right) {
            return sameNumber(left.spelling(), right.spelling());
        } else if (a instanceof Node.Text left && b instanceof Node.Text right) {
            return left.value().equals(right.value());
        } else if (a instanceof Node.Bool left && b instanceof Node.Bool right) {
            return left.value() == right.value();
        }
        return a instanceof Node.Null && b instanceof Node.Null;
    }

    private static boolean sameNumber(String a, String b) {
        try {
            // A decimal has no negative zero, and a float does.
            return a.equals(b)
                    || (a.startsWith("-") == b.startsWith("-") && new BigDecimal(a).compareTo(new BigDecimal(b)) == 0);
        } catch (NumberFormatException hugeExponent) {
            return false;
        }
    }
}
