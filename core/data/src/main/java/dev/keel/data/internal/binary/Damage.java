package dev.keel.data.internal.binary;

/** Bytes that no writer would have made. The message says what is wrong with them. */
public final class Damage extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Damage(String what) {
        super(what);
    }

    public static void unless(boolean sound, String what) {
        if (!sound) {
            throw new Damage(what);
        }
    }
}
