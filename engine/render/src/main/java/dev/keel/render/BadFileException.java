package dev.keel.render;

import java.io.IOException;

/** A mesh or picture cannot be used. The message is the cause, in words for the person who made the file. */
final class BadFileException extends IOException {
    private static final long serialVersionUID = 1L;

    /** Counted from 1, or 0 when the fault has no place. */
    final int line;

    final int column;

    BadFileException(String cause) {
        this(cause, 0, 0);
    }

    BadFileException(String cause, int line, int column) {
        super(cause);
        this.line = line;
        this.column = column;
    }
}
