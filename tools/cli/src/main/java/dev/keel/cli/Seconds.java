package dev.keel.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the length of a step, as a decimal or a fraction. */
final class Seconds implements ITypeConverter<Float> {
    private static final float SHORTEST = 1e-6f;
    private static final float LONGEST = 1;

    @Override
    public Float convert(String text) {
        String[] parts = text.split("/", 2);
        float seconds;
        try {
            seconds = (float) (Double.parseDouble(parts[0]) / (parts.length == 2 ? Double.parseDouble(parts[1]) : 1));
        } catch (NumberFormatException e) {
            throw new TypeConversionException("expected seconds, such as 0.01 or 1/120, found '" + text + "'");
        }
        if (Float.isNaN(seconds) || seconds < SHORTEST || seconds > LONGEST) {
            throw new TypeConversionException("a step must be from 0.000001 to 1 second, not " + text);
        }
        return seconds;
    }
}
