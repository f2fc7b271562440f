package dev.keel.data;

import java.util.ArrayList;
import java.util.List;

/**
 * Where a value lies in valid JSON text. Only saving needs this, so loading does not pay for it.
 *
 * @param headEnd past the opening bracket and any comment that ends its line
 */
record Span(Node node, int start, int end, int headEnd, List<Member> members) {
    /**
     * An element, or a key with its value. Members follow each other without a gap.
     *
     * @param lead where the blanks and comments before it start
     * @param start where its key starts, or else its value
     * @param comma where the comma after it is, or -1
     * @param end past the comma and any comment that ends the line
     */
    record Member(String key, int lead, int start, Span value, int comma, int end) {}

    /** The span of a tree in the text that it was read from. */
    static Span of(Node root, String text) {
        return scan(root, text, pastBlanks(text, 0));
    }

    /** Where the blanks and comments before the closing bracket start. */
    int tail() {
        return members.isEmpty() ? headEnd : members.get(members.size() - 1).end();
    }

    boolean hasTrailingComma() {
        return !members.isEmpty() && members.get(members.size() - 1).comma() >= 0;
    }

    private static Span scan(Node node, String text, int start) {
        List<Node.Entry> entries = membersOf(node);
        if (!isContainer(node)) {
            int end = node instanceof Node.Text
                    ? pastString(text, start)
                    : start + node.description().length();
            return new Span(node, start, end, end, List.of());
        }
        int headEnd = pastLineEndComments(text, start + 1);
        List<Member> members = new ArrayList<>(entries.size());
        int lead = headEnd;
        for (Node.Entry entry : entries) {
            int first = pastBlanks(text, lead);
            int valueStart = node instanceof Node.Mapping
                    ? pastBlanks(text, pastBlanks(text, pastString(text, first)) + 1)
                    : first;
            Span value = scan(entry.value(), text, valueStart);
            int next = pastBlanks(text, value.end());
            int comma = text.charAt(next) == ',' ? next : -1;
            int end = pastLineEndComments(text, comma < 0 ? value.end() : comma + 1);
            members.add(new Member(entry.key(), lead, first, value, comma, end));
            lead = end;
        }
        return new Span(node, start, pastBlanks(text, lead) + 1, headEnd, members);
    }

    static boolean isContainer(Node node) {
        return node instanceof Node.Mapping || node instanceof Node.Sequence;
    }

    /** The entries of a mapping, or the elements of a list with empty keys. */
    static List<Node.Entry> membersOf(Node node) {
        if (node instanceof Node.Sequence list) {
            return list.elements().stream()
                    .map(element -> new Node.Entry("", element))
                    .toList();
        }
        return node instanceof Node.Mapping mapping ? List.copyOf(mapping.entries()) : List.of();
    }

    static int pastString(String text, int quote) {
        int at = quote + 1;
        while (text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return at + 1;
    }

    private static int pastBlanks(String text, int from) {
        int at = from;
        while (text.charAt(at) <= ' ' || text.charAt(at) == '/') {
            at = text.charAt(at) == '/' ? pastComment(text, at) : at + 1;
        }
        return at;
    }

    /** Past the blanks and comments here if they end their line; if more follows them on it, not past any. */
    private static int pastLineEndComments(String text, int from) {
        int at = from;
        while (text.charAt(at) == ' ' || text.charAt(at) == '\t' || text.charAt(at) == '/') {
            at = text.charAt(at) == '/' ? pastComment(text, at) : at + 1;
        }
        return isLineEnd(text.charAt(at)) ? at : from;
    }

    private static int pastComment(String text, int slash) {
        if (text.charAt(slash + 1) == '*') {
            return text.indexOf("*/", slash + 2) + 2;
        }
        int at = slash;
        while (!isLineEnd(text.charAt(at))) {
            at++;
        }
        return at;
    }

    static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r';
    }
}
