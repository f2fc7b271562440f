package dev.keel.render.internal.assets;

import java.io.IOException;

/** A mesh or picture cannot be used. The message is the cause, in words for the person who made the file. */
public final class BadFileException extends IOException {
    private static final long serialVersionUID = 1L;

    /** Counted from 1, or 0 when the fault has no place. */
    public final int line;

    public final int column;

    public BadFileException(String cause) {
        this(cause, 0, 0);
    }

    public BadFileException(String cause, int line, int column) {
        super(cause);
        this.line = line;
        this.column = column;
    }
}
