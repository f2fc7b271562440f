package dev.keel.reflect;

import java.util.ArrayList;
import java.util.List;

/** Reads the text of a {@link PropertyPath}. */
final class PathParser {
    private static final int LONGEST_NUMBER = 18;

    private final String text;
    private int at;

    PathParser(String text) {
        this.text = text;
    }

    PropertyPath path() {
        List<ObjectName> objects = new ArrayList<>();
        for (int end = lastSlash(); at <= end; expect('/')) {
            objects.add(object());
        }
        String part = peek() == '"' ? quoted() : word("a component's name");
        return new PropertyPath(objects, part, steps(new ArrayList<>()));
    }

    List<ObjectName> objects() {
        List<ObjectName> objects = new ArrayList<>(List.of(object()));
        while (at < text.length()) {
            expect('/');
            objects.add(object());
        }
        return List.copyOf(objects);
    }

    List<Step> members() {
        List<Step> steps = new ArrayList<>();
        if (at < text.length() && peek() != '[') {
            steps.add(new Step.Member(word("a property's name")));
        }
        return steps(steps);
    }

    /** Object names may hold dots, so only the last slash outside quotes tells where they end. */
    private int lastSlash() {
        int last = -1;
        while (at < text.length()) {
            if (peek() == '"') {
                quoted();
            } else if (text.charAt(at++) == '/') {
                last = at - 1;
            }
        }
        at = 0;
        return last;
    }

    private ObjectName object() {
        String name = peek() == '"' ? quoted() : until("/[]\"", "an object's name");
        long index = 0;
        if (skip('[')) {
            index = number();
            if (index < 0 || index > Integer.MAX_VALUE) {
                throw unexpected("a position from 0");
            }
            expect(']');
        }
        return new ObjectName(name, (int) index);
    }

    private List<Step> steps(List<Step> steps) {
        while (at < text.length()) {
            if (steps.size() == Values.MAX_DEPTH) {
                throw new PathException("the path has more than " + Values.MAX_DEPTH + " members");
            }
            if (skip('[')) {
                steps.add(peek() == '"' ? new Step.Key(quoted()) : new Step.Index(number()));
                expect(']');
            } else {
                expect('.');
                steps.add(new Step.Member(word("a property's name")));
            }
        }
        return List.copyOf(steps);
    }

    private String word(String what) {
        return until("./[]\"", what);
    }

    private String until(String stops, String what) {
        int start = at;
        while (at < text.length() && stops.indexOf(peek()) < 0) {
            at++;
        }
        if (at == start) {
            throw unexpected(what);
        }
        return text.substring(start, at);
    }

    private long number() {
        int start = at;
        int firstDigit = skip('-') ? at : start;
        while (peek() >= '0' && peek() <= '9' && at - firstDigit < LONGEST_NUMBER) {
            at++;
        }
        if (at == firstDigit) {
            throw unexpected("a number, or a key in double quotes");
        }
        return Long.parseLong(text, start, at, 10);
    }

    private String quoted() {
        expect('"');
        StringBuilder content = new StringBuilder();
        while (!skip('"')) {
            skip('\\');
            if (at == text.length()) {
                throw unexpected("a closing quote");
            }
            content.append(text.charAt(at++));
        }
        return content.toString();
    }

    private char peek() {
        return at < text.length() ? text.charAt(at) : '\0';
    }

    private boolean skip(char wanted) {
        boolean there = peek() == wanted;
        if (there) {
            at++;
        }
        return there;
    }

    private void expect(char wanted) {
        if (!skip(wanted)) {
            throw unexpected("'" + wanted + "'");
        }
    }

    private PathException unexpected(String wanted) {
        String where = at < text.length() ? "at character " + (at + 1) : "at the end";
        return new PathException(
                Problem.error("expected " + wanted + " " + where + " of the path " + Conversions.show(text))
                        .withFix("write a path like Player/Transform.position.x"));
    }
}
