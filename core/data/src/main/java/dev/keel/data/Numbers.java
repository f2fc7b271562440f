package dev.keel.data;

import com.fasterxml.jackson.core.io.NumberInput;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Location;
import dev.keel.reflect.PathException;
import dev.keel.reflect.ValueType;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The spelling of numbers: exact in both directions, and the same on every JDK. */
final class Numbers {
    private Numbers() {}

    static @Nullable Object read(Node.Numeral numeral, ValueType type) {
        String spelling = numeral.spelling();
        if (type.kind().isWholeNumber()) {
            try {
                return type.convert(whole(spelling));
            } catch (ArithmeticException | NumberFormatException fractionOrTooLarge) {
                double rough = Double.parseDouble(spelling);
                throw Math.abs(rough) < 0x1p63
                        ? new PathException("expected a whole number, found " + spelling)
                        : tooLarge(spelling, type);
            }
        }
        // Not by way of a double: rounding twice can miss the nearest float.
        Number value = type.kind() == Kind.FLOAT
                ? (Number) NumberInput.parseFloat(spelling, true)
                : (Number) NumberInput.parseDouble(spelling, true);
        if (Double.isInfinite(value.doubleValue())) {
            throw tooLarge(spelling, type);
        }
        return value;
    }

    private static long whole(String spelling) {
        boolean plain = spelling.indexOf('.') < 0 && spelling.indexOf('e') < 0 && spelling.indexOf('E') < 0;
        return plain ? Long.parseLong(spelling) : new BigDecimal(spelling).longValueExact();
    }

    private static PathException tooLarge(String spelling, ValueType type) {
        return new PathException(spelling + " is outside the range of the type " + type);
    }

    /** Two whole numbers with only a comma between them, in a list whose other commas have a space: [0,5, 1, 1]. */
    static Optional<String> decimalCommaIn(List<Node> list) {
        String pair = null;
        boolean afterAPair = false;
        for (int i = 1; i < list.size(); i++) {
            Node left = list.get(i - 1);
            Node right = list.get(i);
            boolean tight = touch(left, right);
            if (tight && (afterAPair || !(left.description() + "," + right.description()).matches("-?\\d+,\\d+"))) {
                return Optional.empty();
            } else if (tight && pair == null && !right.description().equals("0")) {
                pair = left.description() + "," + right.description();
            }
            afterAPair = tight;
        }
        return Optional.ofNullable(pair);
    }

    private static boolean touch(Node left, Node right) {
        Location from = left.location();
        Location to = right.location();
        return left instanceof Node.Numeral numeral
                && from != null
                && to != null
                && to.line() == from.line()
                && to.column() == from.column() + numeral.spelling().length() + 1;
    }

    /** JSON has no NaN or infinity; as text they can be seen, and will be refused when read. */
    static Node write(Number number) {
        if (!Double.isFinite(number.doubleValue())) {
            return new Node.Text(number.toString(), null);
        }
        String spelling = number.toString();
        if (number instanceof Float) {
            spelling = NumberOutput.toString(number.floatValue(), true);
        } else if (number instanceof Double) {
            spelling = NumberOutput.toString(number.doubleValue(), true);
        }
        boolean whole = spelling.endsWith(".0") && !spelling.equals("-0.0");
        return new Node.Numeral(whole ? spelling.substring(0, spelling.length() - 2) : spelling, null);
    }
}
