package dev.keel.bench;

/** A mistake on the command line. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The message is a sentence for the user. */
    public UsageException(String message) {
        super(message);
    }
}
