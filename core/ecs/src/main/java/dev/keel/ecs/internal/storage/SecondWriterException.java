package dev.keel.ecs.internal.storage;

/** Refuses a write that a running body would overwrite. It must reach that body, whatever code lies between. */
public final class SecondWriterException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    SecondWriterException(String message) {
        super(message);
    }
}
