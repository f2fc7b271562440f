package dev.keel.gameplay.animation;

import dev.keel.reflect.Leaf;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A test of one parameter: {@code jumping}, {@code not jumping}, or a comparison such as {@code speed > 0.01}. */
public final class Condition {
    private static final Pattern FORM = Pattern.compile(
            "(?<not>not\\s++|!\\s*+)?(?<name>[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*+)"
                    + "(?:\\s*+(?<sign>[<>]=?|[=!~]=)\\s*+(?<number>[-+]?(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?))?");

    private final String text;
    private final String parameter;
    private final float threshold;
    private final boolean ifBelow;
    private final boolean ifEqual;
    private final boolean ifAbove;

    private Condition(String text, Matcher parts) {
        this.text = text;
        parameter = parts.group("name");
        boolean compares = parts.group("sign") != null;
        threshold = compares ? Float.parseFloat(parts.group("number")) : 0;
        String sign = compares ? parts.group("sign") : "!=";
        boolean differs = sign.equals("!=") || sign.equals("~=");
        boolean negated = parts.group("not") != null;
        ifBelow = (differs || sign.startsWith("<")) != negated;
        ifEqual = (!differs && sign.endsWith("=")) != negated;
        ifAbove = (differs || sign.startsWith(">")) != negated;
    }

    /** Throws an {@link IllegalArgumentException} for any other text. */
    @Leaf
    public static Condition parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "a condition is one test, such as \"jumping\", \"not jumping\" or \"speed > 0.1\"");
        }
        return new Condition(text, parts);
    }

    String parameter() {
        return parameter;
    }

    boolean holdsFor(float value) {
        return value < threshold ? ifBelow : value > threshold ? ifAbove : ifEqual;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Condition condition && text.equals(condition.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
