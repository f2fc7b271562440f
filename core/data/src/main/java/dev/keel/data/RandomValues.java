package dev.keel.data;

import dev.keel.reflect.Kind;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Property;
import dev.keel.reflect.ValueType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;

/**
 * Turns {@code {"$range": [1, 5]}} and {@code {"$pick": ["a", "b"]}} into plain nodes. Each method throws {@link
 * PathException} for one that is malformed. Arithmetic is decimal, so that steps of 0.1 land on 0.3 and no long overflows.
 */
final class RandomValues {
    static final String RANGE = "$range";
    static final String STEP = "step";
    static final String PICK = "$pick";
    static final String WEIGHTS = "weights";

    static final String DRAW = "draw";

    private RandomValues() {}

    /** A map is never random as a whole, so that any text can be one of its keys. */
    static boolean canBeRandom(ValueType type) {
        return type.kind() != Kind.MAP && type.kind() != Kind.OPTIONAL;
    }

    static boolean isRandom(Node.Mapping mapping, ValueType type) {
        return canBeRandom(type)
                && (mapping.byKey().containsKey(RANGE) || mapping.byKey().containsKey(PICK));
    }

    static List<String> keysOf(Node.Mapping random) {
        return random.byKey().containsKey(PICK) ? List.of(PICK, WEIGHTS, DRAW) : List.of(RANGE, STEP, DRAW);
    }

    /** Every choice of a pick, or both ends of a range: if these fit, so does whatever is drawn. */
    static List<Node> extremes(Node.Mapping random, ValueType type) {
        nameOfDraw(random);
        draw(random, type, () -> 0);
        return list(random, keysOf(random).get(0));
    }

    /** Values that name the same draw all go by one number. */
    static Optional<String> nameOfDraw(Node.Mapping random) {
        return random.get(DRAW).map(name -> {
            if (!(name instanceof Node.Text text)) {
                throw new PathException("expected a name after \"" + DRAW + "\", found " + name.description());
            }
            return text.value();
        });
    }

    /** {@code chance} gives numbers from 0 up to 1. */
    static Node draw(Node.Mapping random, ValueType type, DoubleSupplier chance) {
        if (random.byKey().containsKey(PICK)) {
            return pick(random, chance);
        }
        List<Node> ends = list(random, RANGE);
        if (ends.size() != 2) {
            throw new PathException("a range is [lowest, highest], found a list of " + ends.size());
        }
        return between(ends.get(0), ends.get(1), random.get(STEP), type, chance);
    }

    private static Node pick(Node.Mapping random, DoubleSupplier chance) {
        List<Node> choices = list(random, PICK);
        if (choices.isEmpty()) {
            throw new PathException("there is nothing to pick from");
        } else if (random.get(WEIGHTS).isEmpty()) {
            return choices.get((int) (chance.getAsDouble() * choices.size()));
        }
        List<BigDecimal> weights =
                list(random, WEIGHTS).stream().map(RandomValues::number).toList();
        BigDecimal total = weights.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        if (weights.size() != choices.size()
                || total.signum() == 0
                || weights.stream().anyMatch(weight -> weight.signum() < 0)) {
            throw new PathException("expected " + choices.size()
                    + " weights, one for each choice, with none below 0 and at least one above");
        }
        BigDecimal left = share(total, chance);
        int chosen = 0;
        while (left.compareTo(weights.get(chosen)) >= 0) {
            left = left.subtract(weights.get(chosen++));
        }
        return choices.get(chosen);
    }

    private static Node between(Node low, Node high, Optional<Node> step, ValueType type, DoubleSupplier chance) {
        if (type.kind().isNumber()) {
            return new Node.Numeral(
                    between(number(low), number(high), step.map(RandomValues::number), type, chance), low.location());
        } else if (ValueReader.takesLoneNumber(type)) {
            return between(low, high, step, type.element(), chance);
        } else if (type.kind() != Kind.STRUCT || !type.type().isTuple()) {
            throw new PathException(Problem.error("a range is of numbers or vectors, and this is " + type)
                    .withFix("list the choices in \"" + PICK + "\""));
        }
        List<Property> properties = type.type().properties();
        if (!(low instanceof Node.Sequence lows)
                || !(high instanceof Node.Sequence highs)
                || lows.elements().size() != highs.elements().size()
                || lows.elements().size() > properties.size()) {
            throw new PathException("the ends of this range must be two lists of one length, each a " + type);
        }
        List<Node> drawn = new ArrayList<>();
        for (int i = 0; i < lows.elements().size(); i++) {
            drawn.add(between(
                    lows.elements().get(i),
                    highs.elements().get(i),
                    step,
                    properties.get(i).valueType(),
                    chance));
        }
        return new Node.Sequence(drawn, low.location());
    }

    private static String between(
            BigDecimal low, BigDecimal high, Optional<BigDecimal> step, ValueType type, DoubleSupplier chance) {
        boolean whole = type.kind().isWholeNumber();
        if (low.compareTo(high) > 0) {
            throw new PathException(Problem.error("the range runs backwards, from " + low + " to " + high)
                    .withFix("write the lowest first"));
        } else if (step.isEmpty() && !whole) {
            double fraction = chance.getAsDouble();
            double drawn = low.doubleValue() * (1 - fraction) + high.doubleValue() * fraction;
            return Double.toString(Math.max(low.doubleValue(), Math.min(drawn, high.doubleValue())));
        }
        BigDecimal stride = step.orElse(BigDecimal.ONE);
        if (stride.signum() <= 0 || (whole && stride.stripTrailingZeros().scale() > 0)) {
            throw new PathException("the step must be " + type.expectation() + " above 0, found " + stride);
        }
        BigDecimal count =
                high.subtract(low).divide(stride, 0, RoundingMode.FLOOR).add(BigDecimal.ONE);
        return low.add(stride.multiply(share(count, chance).setScale(0, RoundingMode.FLOOR)))
                .toString();
    }

    private static BigDecimal share(BigDecimal total, DoubleSupplier chance) {
        return total.multiply(new BigDecimal(chance.getAsDouble()));
    }

    private static List<Node> list(Node.Mapping random, String key) {
        Node value = random.get(key).orElse(new Node.Null(null));
        if (!(value instanceof Node.Sequence sequence)) {
            throw new PathException("expected a list after \"" + key + "\", found " + value.description());
        }
        return sequence.elements();
    }

    /** Within a double's range, since exact arithmetic on 1e-999999999 would never end. */
    private static BigDecimal number(Node node) {
        if (!(node instanceof Node.Numeral numeral)) {
            throw new PathException("expected a number, found " + node.description());
        }
        double rough = Double.parseDouble(numeral.spelling());
        if (Double.isInfinite(rough)) {
            throw new PathException(numeral.spelling() + " is too large");
        }
        return rough == 0 ? BigDecimal.ZERO : new BigDecimal(numeral.spelling());
    }
}
