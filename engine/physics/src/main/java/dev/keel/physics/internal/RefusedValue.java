package dev.keel.physics.internal;

/** A value that was kept from Jolt. */
public final class RefusedValue extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String path;
    private final String reason;
    private final String fix;

    public RefusedValue(String path, String reason, String fix) {
        // A bad value may be offered on every tick, so this must be cheap: no stack trace.
        super(reason, null, false, false);
        this.path = path;
        this.reason = reason;
        this.fix = fix;
    }

    /** The property that holds the value, as the caller named it. */
    public String path() {
        return path;
    }

    public String reason() {
        return reason;
    }

    public String fix() {
        return fix;
    }
}
