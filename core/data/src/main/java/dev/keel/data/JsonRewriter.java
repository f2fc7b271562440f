package dev.keel.data;

import dev.keel.reflect.Location;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes an edited tree with as much as it can of the text that the original was read from. A node is recognised by
 * its key, or by its very {@link Location} object, which an edited copy keeps.
 *
 * <p>A member that is removed takes along the comments inside it and at the end of its line. Those above it stay,
 * unless it moves elsewhere.
 */
@SuppressWarnings("ReferenceEquality") // Identity is what tells a node from one that is only equal to it.
final class JsonRewriter {
    private final String text;
    private final JsonStyle style;
    private final IdentityHashMap<Location, Place> places = new IdentityHashMap<>();
    private final Set<Location> surviving = Collections.newSetFromMap(new IdentityHashMap<>());

    /** A member of the old text, and the indentation of its line. */
    private record Place(Span.Member member, String indent) {}

    private JsonRewriter(String text, Span root, Node edited) {
        this.text = text;
        style = JsonStyle.of(root, text);
        findPlaces(root, "");
        findSurvivors(edited);
    }

    static String rewrite(String text, Node original, Node edited) {
        Span root = Span.of(original, text);
        JsonStyle.Fit fit = root.members().isEmpty() || !isOneLine(text.substring(root.start(), root.end()))
                ? JsonStyle.Fit.EXPANDED
                : JsonStyle.Fit.INLINE;
        return text.substring(0, root.start())
                + new JsonRewriter(text, root, edited).value(edited, root, "", 0, fit)
                + text.substring(root.end());
    }

    private void findPlaces(Span span, String indent) {
        String line = indent;
        for (Span.Member member : span.members()) {
            line = Objects.requireNonNullElse(JsonStyle.lastIndent(leadOf(member)), line);
            places.put(member.value().node().location(), new Place(member, line));
            findPlaces(member.value(), line);
        }
    }

    private void findSurvivors(Node node) {
        surviving.add(node.location());
        Span.membersOf(node).forEach(member -> findSurvivors(member.value()));
    }

    /** The text of a node that stands where {@code old} stood. */
    private String value(Node node, Span old, String indent, int column, JsonStyle.Fit fit) {
        boolean container = Span.isContainer(node);
        if (node == old.node() || (!container && node.means(old.node()))) {
            return text.substring(old.start(), old.end());
        }
        if (!container || node.getClass() != old.node().getClass()) {
            return style.print(node, indent, column, fit, this::moved);
        }
        if (old.members().isEmpty()
                && text.substring(old.start() + 1, old.end() - 1).isBlank()) {
            return node.means(old.node())
                    ? text.substring(old.start(), old.end())
                    : style.print(node, indent, column, fit, (inner, at) -> inner == node ? null : moved(inner, at));
        }
        return new Container(node, old, indent).write();
    }

    /** The text of a node that comes from elsewhere in the file. */
    private @Nullable String moved(Node node, String indent) {
        Place place = places.get(node.location());
        if (place == null) {
            return null;
        }
        Span old = place.member().value();
        boolean related = Span.isContainer(node) ? node.getClass() == old.node().getClass() : node.means(old.node());
        return related ? reindent(value(node, old, place.indent(), 0, JsonStyle.Fit.FREE), place, indent) : null;
    }

    private static String reindent(String lines, Place from, String indent) {
        return isOneLine(lines) || indent.equals(from.indent())
                ? lines
                : lines.replaceAll("(?<=[\\r\\n])" + Pattern.quote(from.indent()) + "(?![\\r\\n])", indent);
    }

    private String leadOf(Span.Member member) {
        return text.substring(member.lead(), member.start());
    }

    private String trailOf(Span.Member member) {
        return text.substring(member.comma() < 0 ? member.value().end() : member.comma() + 1, member.end());
    }

    private static boolean isOneLine(String text) {
        return text.chars().noneMatch(Span::isLineEnd);
    }

    /** One object or list, written member by member. */
    private final class Container {
        private final StringBuilder out = new StringBuilder();
        private final Span old;
        private final String outerIndent;
        private final List<Node.Entry> members;

        /** For each member its position among the old ones, or -1. */
        private final int[] origins;

        private final boolean[] kept;
        private String indent;
        private int firstUnseen;

        /** Whether a comment has been written that runs to the end of its line, and that line is not yet ended. */
        private boolean inComment;

        Container(Node node, Span old, String indent) {
            this.old = old;
            this.outerIndent = indent;
            this.indent = indent;
            members = Span.membersOf(node);
            origins = new int[members.size()];
            kept = new boolean[old.members().size()];
            pair();
        }

        private void pair() {
            Map<String, Integer> byKey = new HashMap<>();
            IdentityHashMap<Location, Integer> byLocation = new IdentityHashMap<>();
            for (int i = 0; i < kept.length; i++) {
                byKey.put(old.members().get(i).key(), i);
                byLocation.put(old.members().get(i).value().node().location(), i);
            }
            int next = 0;
            for (int i = 0; i < origins.length; i++) {
                Location location = members.get(i).value().location();
                Integer origin = isObject() ? byKey.get(members.get(i).key()) : byLocation.get(location);
                if (origin == null && !isObject() && !places.containsKey(location) && isReplaced(next)) {
                    origin = next;
                }
                origins[i] = origin == null || kept[origin] ? -1 : origin;
                if (origins[i] >= 0) {
                    kept[origins[i]] = true;
                    next = origins[i] + 1;
                }
            }
        }

        private boolean isReplaced(int position) {
            return position < kept.length && isGone(old.members().get(position));
        }

        private boolean isGone(Span.Member member) {
            return !surviving.contains(member.value().node().location());
        }

        private boolean isObject() {
            return old.node() instanceof Node.Mapping;
        }

        String write() {
            out.append(text.charAt(old.start()));
            endLineWith(text.substring(old.start() + 1, old.headEnd()));
            for (int i = 0; i < origins.length; i++) {
                boolean comma = i < origins.length - 1 || old.hasTrailingComma();
                if (origins[i] < 0) {
                    add(i, comma);
                } else {
                    keepCommentsBefore(origins[i]);
                    keep(i, old.members().get(origins[i]), comma);
                }
            }
            keepCommentsBefore(kept.length);
            String tail = text.substring(old.tail(), old.end() - 1);
            indent = outerIndent;
            gap(out.length() == 1 && tail.isBlank() ? "" : tail);
            return out.append(text.charAt(old.end() - 1)).toString();
        }

        private void keepCommentsBefore(int position) {
            for (; firstUnseen < position; firstUnseen++) {
                Span.Member member = old.members().get(firstUnseen);
                String lead = leadOf(member);
                if (!kept[firstUnseen] && !lead.isBlank() && isGone(member)) {
                    gap(lead.stripTrailing());
                    inComment = lead.contains("//") || !isOneLine(lead);
                }
            }
        }

        private void keep(int position, Span.Member member, boolean comma) {
            String lead = leadOf(member);
            boolean wasFirst = member == old.members().get(0);
            // The first member is set off from a bracket, and the others from a comma.
            gap(lead.isBlank() && wasFirst != (position == 0) ? usualLead(position) : lead);
            Span value = member.value();
            out.append(text, member.start(), value.start());
            int column = indent.length() + value.start() - member.start();
            out.append(value(members.get(position).value(), value, indent, column, fitAfter(lead)));
            String beforeComma = member.comma() < 0 ? "" : text.substring(value.end(), member.comma());
            out.append(comma || !beforeComma.isBlank() ? beforeComma : "").append(comma ? "," : "");
            endLineWith(trailOf(member));
        }

        private void add(int position, boolean comma) {
            Node.Entry member = members.get(position);
            String lead = usualLead(position);
            gap(lead);
            Place from = places.get(member.value().location());
            boolean withComments =
                    from != null && !isObject() && from.member().key().isEmpty();
            if (from != null && withComments && !leadOf(from.member()).isBlank()) {
                out.append(reindent(leadOf(from.member()).stripLeading(), from, indent));
            }
            String key = isObject() ? style.key(member) : "";
            out.append(key)
                    .append(style.print(
                            member.value(),
                            indent,
                            indent.length() + key.length(),
                            fitAfter(lead),
                            JsonRewriter.this::moved))
                    .append(comma ? "," : "");
            endLineWith(from != null && withComments ? trailOf(from.member()) : "");
        }

        private JsonStyle.Fit fitAfter(String lead) {
            return isOneLine(lead) ? JsonStyle.Fit.INLINE : JsonStyle.Fit.FREE;
        }

        /** The blanks that a member at this position would have had before it. */
        private String usualLead(int position) {
            if (kept.length == 0) {
                return style.lineEnd() + outerIndent + style.step();
            }
            int model = Math.min(position, kept.length - 1);
            String lead = leadOf(old.members().get(model));
            String ownLine = JsonStyle.lastIndent(lead);
            if (ownLine != null) {
                return style.lineEnd() + ownLine;
            }
            return lead.isBlank() && (model == 0) == (position == 0) ? lead : style.space();
        }

        private void endLineWith(String comment) {
            out.append(comment);
            inComment = !comment.isBlank();
        }

        private void gap(String gap) {
            if (inComment && (gap.isEmpty() || !Span.isLineEnd(gap.charAt(0)))) {
                out.append(style.lineEnd()).append(indent).append(gap.stripLeading());
            } else {
                out.append(gap);
            }
            indent = Objects.requireNonNullElse(JsonStyle.lastIndent(gap), indent);
            inComment = false;
        }
    }
}
