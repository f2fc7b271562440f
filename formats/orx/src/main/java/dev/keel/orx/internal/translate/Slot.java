package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.orx.internal.ini.Reads;
import dev.keel.orx.internal.ini.Span;
import dev.keel.orx.internal.ini.Spans;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One slot of an effect, as a tween.
 *
 * @param draw a name for its random values that no other slot of the object has
 */
record Slot(Keys slot, EffectList.Target target, String draw) {
    private static final Pattern EASING =
            Pattern.compile("ease(inout|in|out)(sine|quad|cubic|quart|quint|expo|circ|back|elastic|bounce)");
    private static final Set<String> CURVES = Set.of("linear", "smooth", "smoother", "sine", "triangle", "square");
    private static final int MOST_STARTS = 64;

    Optional<Node> node() {
        String type = slot.word("Type");
        Optional<String> path = pathOf(type);
        if (path.isEmpty()) {
            slot.remark("Type", "[" + slot.name() + "] has no Type that an effect can change, so it is skipped");
            return Optional.empty();
        }
        boolean multiplies = type.equals("scale") || type.equals("pitch");
        boolean directed = type.equals("position") || type.equals("speed");
        Fields tween = new Fields()
                .put("path", path.get())
                .put("mode", isAbsolute() ? "set" : multiplies ? "multiply" : "add")
                .put("from", value(type, "StartValue", multiplies ? 1 : 0))
                .put("to", value(type, "EndValue", multiplies ? 1 : 0));
        putTimes(tween);
        putCurve(tween);
        return Optional.of(tween.putIf("stagger", slot.flag("Stagger", false))
                .put("period", slot.drawnAmount("Period"))
                .put("phase", slot.drawnNumber("Phase"))
                .put("amplification", slot.drawnNumber("Amplification"))
                .put("acceleration", slot.drawnNumber("Acceleration"))
                .put("power", slot.drawnNumber("Pow"))
                .put(
                        "space",
                        Optional.of(type)
                                .filter(space -> space.startsWith("hs"))
                                .map(Nodes::text))
                .putIf("turned", directed && slot.flag("UseRotation", false))
                .putIf("scaled", directed && slot.flag("UseScale", false))
                .node());
    }

    private boolean isAbsolute() {
        return slot.flag("Absolute", false);
    }

    private Optional<String> pathOf(String type) {
        return Optional.ofNullable(
                switch (type) {
                    case "position", "rotation", "scale" -> "Transform." + type;
                    case "speed" -> target.hasDynamicBody() ? "RigidBody.velocity" : "Motion.velocity";
                    case "alpha" -> target.look().component() + ".alpha";
                    case "color", "rgb", "hsl", "hsv" -> target.look().component() + ".color";
                    case "size", "origin" -> "Sprite.region";
                    case "volume", "pitch" -> (target.sounds() == 1 ? "Sounds.list[0]." : "Sounds.") + type;
                    default -> null;
                });
    }

    private Node value(String type, String key, double absent) {
        Span neutral = Span.of(absent);
        return switch (type) {
            case "position", "speed", "scale", "size", "origin" ->
                Nodes.pick(
                                slot.has(key) ? slot.items(key) : List.of(""),
                                item -> vector(type, item, neutral, draw + key))
                        .orElseThrow();
            case "color" -> color(key, ColorSpace.BYTES);
            case "rgb", "hsl", "hsv" -> color(key, ColorSpace.valueOf(type.toUpperCase(Locale.ROOT)));
            default -> Nodes.list(slot.drawnNumber(key).orElse(Nodes.range(neutral)));
        };
    }

    private Node vector(String type, String item, Span neutral, String name) {
        Node lone = Nodes.range(Reads.number(item).orElse(neutral), name);
        List<Node> axes = Reads.vector(item)
                .map(vector -> vector.all().stream().map(Nodes::range).toList())
                .orElse(List.of(lone, lone, lone));
        // A region has four numbers. The two that the slot leaves alone stay as they began.
        Point origin = isAbsolute() ? target.look().origin() : Point.ZERO;
        Point size = isAbsolute() ? target.look().box().size() : Point.ZERO;
        return switch (type) {
            case "scale" -> Nodes.list(axes.get(0), axes.get(1), Nodes.number(1));
            case "size" -> Nodes.list(Nodes.number(origin.x()), Nodes.number(origin.y()), axes.get(0), axes.get(1));
            case "origin" -> Nodes.list(axes.get(0), axes.get(1), Nodes.number(size.x()), Nodes.number(size.y()));
            default -> Nodes.list(axes);
        };
    }

    private Node color(String key, ColorSpace space) {
        List<Spans> colors = slot.colors(key, space);
        Node opacity = Nodes.number(isAbsolute() ? 1 : 0);
        return Nodes.pick(colors.isEmpty() ? List.of(Spans.ZERO) : colors, color -> Nodes.color(color, opacity))
                .orElseThrow();
    }

    /** A tween has a duration where a slot has an end, so each start that can be drawn has durations of its own. */
    private void putTimes(Fields tween) {
        List<Double> starts = orZero(slot.numbers("StartTime")).stream()
                .flatMap(start -> start.samples().stream())
                .limit(MOST_STARTS)
                .toList();
        List<Span> ends = orZero(slot.numbers("EndTime"));
        tween.put("start", Nodes.pick(starts, draw, start -> Optional.of(Nodes.number(start))))
                .put(
                        "duration",
                        Nodes.pick(
                                starts,
                                draw,
                                start -> Nodes.pick(
                                        ends,
                                        end -> Nodes.range(end.plus(-start).within(0, Float.MAX_VALUE)))));
    }

    private static List<Span> orZero(List<Span> times) {
        return times.isEmpty() ? List.of(Span.ZERO) : times;
    }

    private void putCurve(Fields tween) {
        List<String> items = slot.items("Curve");
        if (!slot.word("Curve").equals("bezier")) {
            tween.put("curve", Nodes.pick(items, item -> Nodes.text(curve(item.toLowerCase(Locale.ROOT)))));
            return;
        }
        List<Node> heights = items.stream()
                .flatMap(item -> Reads.vector(item).stream())
                .map(point -> Nodes.range(point.y()))
                .toList();
        tween.put("curve", "bezier").put("bezier", heights.size() == 2 ? heights : List.of());
    }

    private String curve(String name) {
        Matcher easing = EASING.matcher(name);
        if (easing.matches()) {
            return "ease_" + easing.group(1).replace("inout", "in_out") + "_" + easing.group(2);
        } else if (!CURVES.contains(name)) {
            slot.remark("Curve", "there is no curve '" + name + "', so this one is linear");
            return "linear";
        }
        return name;
    }
}
