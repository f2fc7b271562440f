package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code IgnoreFromParent} of an object or a camera. */
final class Ignoring {
    static final String KEY = "IgnoreFromParent";

    private static final Pattern PART = Pattern.compile("(position\\.)?(position|rotation|scale)(?:\\.([xyz]+))?");

    private Ignoring() {}

    static Optional<Node> of(Keys section) {
        String words = section.word(KEY);
        List<String> parts = new ArrayList<>();
        Matcher part =
                PART.matcher(words.contains("none") ? "" : words.contains("all") ? "position rotation scale" : words);
        while (part.find()) {
            String axes = part.group(3);
            if (axes == null || (axes.contains("x") && axes.contains("y"))) {
                parts.add((part.group(1) == null ? "" : "position.") + part.group(2));
            } else {
                section.remark(KEY, "Keel does not act on " + part.group() + ": all axes are ignored, or none");
            }
        }
        boolean placed = parts.contains("position");
        return new Fields()
                .putIf("position", placed || parts.contains("position.position"))
                .putIf("rotation", parts.contains("rotation"))
                .putIf("scale", parts.contains("scale"))
                .putIf("offsetRotation", placed || parts.contains("position.rotation"))
                .putIf("offsetScale", placed || parts.contains("position.scale"))
                .ifAny();
    }
}
