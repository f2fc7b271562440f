package dev.keel.gameplay.effects;

/** The formulas of the curves. Each easing function is written once, as it eases in, and mirrored for the rest. */
final class Easing {
    private static final double OVERSHOOT = 1.70158;

    /** The usual back and elastic functions are tuned differently when they ease both in and out. */
    private static final double OVERSHOOT_BOTH_WAYS = OVERSHOOT * 1.525;

    private static final double WAVELENGTH = 0.3;
    private static final double WAVELENGTH_BOTH_WAYS = 0.45;

    /** In the order of {@link Curve}, which has three for each. */
    private enum Family {
        SINE,
        QUAD,
        CUBIC,
        QUART,
        QUINT,
        EXPO,
        CIRC,
        BACK,
        ELASTIC,
        BOUNCE
    }

    private static final Family[] FAMILIES = Family.values();

    private Easing() {}

    static double height(Curve curve, double u) {
        return switch (curve) {
            case LINEAR -> u;
            case SMOOTH, BEZIER -> u * u * (3 - 2 * u);
            case SMOOTHER -> u * u * u * (u * (6 * u - 15) + 10);
            case SINE -> (1 - Math.cos(2 * Math.PI * u)) / 2;
            case TRIANGLE -> 1 - Math.abs(2 * u - 1);
            case SQUARE -> u >= 0.25 && u < 0.75 ? 1 : 0;
            default -> eased(curve, u);
        };
    }

    @SuppressWarnings("EnumOrdinal") // A table of thirty lines would say the same.
    private static double eased(Curve curve, double u) {
        int number = curve.ordinal() - Curve.EASE_IN_SINE.ordinal();
        Family family = FAMILIES[number / 3];
        return switch (number % 3) {
            case 0 -> in(family, u, false);
            case 1 -> 1 - in(family, 1 - u, false);
            default -> u < 0.5 ? in(family, 2 * u, true) / 2 : 1 - in(family, 2 - 2 * u, true) / 2;
        };
    }

    private static double in(Family family, double u, boolean bothWays) {
        if (u <= 0 || u >= 1) {
            return u <= 0 ? 0 : 1;
        }
        return switch (family) {
            case SINE -> 1 - Math.cos(u * Math.PI / 2);
            case QUAD -> u * u;
            case CUBIC -> u * u * u;
            case QUART -> u * u * u * u;
            case QUINT -> u * u * u * u * u;
            case EXPO -> Math.pow(2, 10 * u - 10);
            case CIRC -> 1 - Math.sqrt(1 - u * u);
            case BACK -> u * u * (u + (u - 1) * (bothWays ? OVERSHOOT_BOTH_WAYS : OVERSHOOT));
            case ELASTIC ->
                Math.pow(2, 10 * u - 10)
                        * Math.cos(2 * Math.PI * (u - 1) / (bothWays ? WAVELENGTH_BOTH_WAYS : WAVELENGTH));
            case BOUNCE -> 1 - bounces(1 - u);
        };
    }

    /** Four parabolas, each half as wide as the one before. */
    private static double bounces(double u) {
        double x = 2.75 * u;
        double middle = x < 1 ? 0 : x < 2 ? 1.5 : x < 2.5 ? 2.25 : 2.625;
        double halfWidth = x < 1 ? 1 : x < 2 ? 0.5 : x < 2.5 ? 0.25 : 0.125;
        return (x - middle) * (x - middle) + 1 - halfWidth * halfWidth;
    }
}
