package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.orx.internal.ini.Span;
import dev.keel.orx.internal.ini.Spans;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A spawner's section, on the object that has it. */
record Spawner(Keys spawner, Keys object, Variant variant) {
    private static final double MOST_OBJECTS = 1e9;

    Node node(List<Look> looks) {
        boolean attached = spawner.flag("UseSelfAsParent", false);
        List<Span> sizes = spawner.integers("WaveSize");
        List<Span> delays = spawner.has("WaveDelay") ? spawner.numbers("WaveDelay") : List.of(Span.ZERO);
        List<Node.Text> prefabs = spawner.sections("Object").stream()
                .map(made ->
                        ObjectDocument.prefabOf(variant.making(object, made, attached, List.of()), spawner, "Object"))
                .toList();
        boolean running = !prefabs.isEmpty()
                && sizes.stream().anyMatch(size -> size.high() > 0)
                && delays.stream().anyMatch(delay -> delay.high() >= 0);
        Fields fields = new Fields().put("prefabs", prefabs).put("running", Nodes.flag(running));
        putEachWave(fields, "waveSize", sizes);
        putEachWave(fields, "waveDelay", delays);
        putVelocity(fields);
        if (!spawner.name().equals(object.name()) && spawner.first(Ignoring.KEY).isPresent()) {
            spawner.remark(Ignoring.KEY, "Keel does not act on a spawner's " + Ignoring.KEY);
        }
        return fields.put("immediate", spawner.drawnFlag("Immediate"))
                .put("totalLimit", count("TotalObject"))
                .put("activeLimit", count("ActiveObject"))
                .putIf(
                        "repeat",
                        spawner.flag("AutoReset", false)
                                || spawner.word("AutoReset").matches("both|count"))
                .put("offset", Placement.plain(spawner))
                .put("inheritRotation", inherits("UseRotation", attached))
                .put("inheritScale", inherits("UseScale", attached))
                .put("inherit", inherited(looks))
                .put("aim", aim())
                .putIf("attach", attached)
                .put("own", spawner.drawnFlag("CleanOnDelete"))
                .put("interpolate", spawner.drawnFlag("Interpolate"))
                .at(spawner.locationOf("Object"));
    }

    private Node inherits(String key, boolean attached) {
        return spawner.drawnFlag(key).orElse(Nodes.flag(!attached));
    }

    private Optional<Node> count(String key) {
        return Nodes.pick(spawner.integers(key), count -> Nodes.range(count.within(0, MOST_OBJECTS)));
    }

    /** A random value is drawn for each wave, so it goes in the plural property, and not in a range. */
    private static void putEachWave(Fields fields, String property, List<Span> given) {
        List<Span> spans =
                given.stream().map(span -> span.within(0, MOST_OBJECTS)).toList();
        fields.put(property, spans.isEmpty() ? 0 : spans.get(0).low());
        if (spans.size() > 1 || !spans.stream().allMatch(Span::isFixed)) {
            fields.put(
                    property + "s",
                    spans.stream()
                            .map(span -> new Fields()
                                    .put("min", span.low())
                                    .put("max", span.high())
                                    .put("step", span.step())
                                    .node())
                            .toList());
        }
    }

    private void putVelocity(Fields fields) {
        List<Spans> speeds = spawner.vectors("ObjectSpeed");
        if (speeds.size() == 1 && speeds.get(0).isFixed()) {
            fields.put("velocity", Nodes.vector(speeds.get(0)));
        } else {
            fields.put(
                    "velocities",
                    speeds.stream()
                            .map(speed -> new Fields()
                                    .put("min", eachAxis(speed, Span::low))
                                    .put("max", eachAxis(speed, Span::high))
                                    .put("step", eachAxis(speed, Span::step))
                                    .node())
                            .toList());
        }
    }

    private static Node eachAxis(Spans vector, ToDoubleFunction<Span> part) {
        return Nodes.numbers(vector.all().stream().mapToDouble(part).toArray());
    }

    private String aim() {
        String word = spawner.word("UseRelativeSpeed");
        return Set.of("spawner", "object", "both").contains(word)
                ? word
                : spawner.flag("UseRelativeSpeed", false) ? "both" : "none";
    }

    private List<Node> inherited(List<Look> looks) {
        return looks.stream()
                .filter(look -> look.kind() != Look.Kind.NONE)
                .map(Look::component)
                .distinct()
                .flatMap(component -> Stream.of("Color", "Alpha")
                        .filter(property -> spawner.flag("Use" + property, false))
                        .map(property -> Nodes.text(component + "." + property.toLowerCase(Locale.ROOT))))
                .toList();
    }
}
