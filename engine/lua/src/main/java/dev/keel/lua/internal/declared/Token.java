package dev.keel.lua.internal.declared;

import dev.keel.reflect.Location;

/**
 * A word of Lua.
 *
 * @param text of a string, its value
 * @param commentAbove the comments on the lines just above, if the token starts its line
 * @param commentBefore the comment that ended the line of the token before this one
 */
record Token(Sort sort, String text, Location at, String commentAbove, String commentBefore) {
    enum Sort {
        NAME,
        NUMBER,
        STRING,
        SYMBOL,
        /** A string that Lua would refuse; the text says why. */
        BROKEN,
        END
    }

    /** Whether it is this name, keyword or symbol. */
    boolean is(String word) {
        return (sort == Sort.NAME || sort == Sort.SYMBOL) && text.equals(word);
    }

    String description() {
        return switch (sort) {
            case NAME, NUMBER, SYMBOL -> "'" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "'";
            case STRING -> "text";
            case BROKEN -> text;
            case END -> "the end of the file";
        };
    }
}
