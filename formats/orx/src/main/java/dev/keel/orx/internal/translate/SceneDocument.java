package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.orx.internal.ini.Reads;
import dev.keel.orx.internal.ini.Span;
import dev.keel.orx.internal.ini.Value;
import dev.keel.reflect.Location;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What every scene of a file has beside its one root: axes, clocks, physics, cameras and viewports. */
final class SceneDocument {
    private static final String CORE_CLOCK = "core";
    private static final int MOST_AVERAGED = 10_000;
    private static final int LARGEST_WINDOW = 8192;

    private final Source source;
    private final Node.Mapping stage;
    private final List<Node> views;

    SceneDocument(Source source) {
        this.source = source;
        Point gravity = Body.gravity(source);
        Fields singletons = new Fields().put("OrxConfig", new Fields().put("file", OrxDocuments.SECTIONS.path()));
        if (!source.census().having("Body").isEmpty()) {
            singletons.put(
                    "PhysicsSettings",
                    new Fields()
                            .put("metresPerUnit", Body.metresPerPixel(source))
                            .putIf("flat", true));
        }
        Fields clocks = new Fields();
        source.census().itemsOf("Clock").stream()
                .filter(name -> onClock(name).isPresent())
                .forEach(name -> clocks.put(
                        name,
                        clock(source.section(name)).placing(source.section(name).location())));
        stage = new Fields()
                .put("up", "y_down")
                .put("gravity", Nodes.numbers(gravity.x(), gravity.y(), 0))
                .put("clocks", clocks)
                .put("singletons", singletons)
                .placing(source.section("Physics").locationOf("Gravity"))
                .node();
        views = new Views(source).objects();
    }

    Node of(String root) {
        Location at = source.section(root).location();
        Node object = new Fields()
                .put("prefab", new Node.Text(Variant.plain(root).file().path(), at))
                .at(at);
        return stage.with(
                "objects",
                Nodes.list(Stream.concat(Stream.of(object), views.stream()).toList()));
    }

    static Optional<Node> onClock(String name) {
        return name.isEmpty() || name.equals(CORE_CLOCK) || Value.isCommand(name)
                ? Optional.empty()
                : Optional.of(new Fields().put("name", name).node());
    }

    /** Orx updates an object on every tick whatever its clock's frequency, which only says what a fixed tick counts as. */
    private static Fields clock(Keys clock) {
        double frequency = clock.first("Frequency")
                .flatMap(Reads::number)
                .map(Span::middle)
                .orElse(0.0);
        Fields settings = new Fields();
        for (String item : clock.has("ModifierList") ? clock.items("ModifierList") : List.of("fixed -1")) {
            String kind = item.replaceFirst("[^a-z].*", "");
            Span value = Reads.number(item.substring(kind.length())).orElse(Span.ZERO);
            Node amount = Nodes.range(value.within(0, Float.MAX_VALUE));
            switch (value.equals(Span.ZERO) ? "" : kind) {
                case "fixed" ->
                    settings.put("fixedDt", value.high() < 0 && frequency > 0 ? Nodes.number(1 / frequency) : amount);
                case "multiply" -> settings.put("multiplier", amount);
                case "maxed" -> settings.put("maxDt", amount);
                case "average" -> settings.put("averagedOver", Views.whole(value.middle() + 1, MOST_AVERAGED));
                default -> {}
            }
        }
        return settings;
    }

    static Node window(Source source) {
        Keys display = source.section("Display");
        Point screen = new Views(source).screen();
        return new Fields()
                .put("title", display.first("Title").map(Nodes::text))
                .put("width", Views.whole(screen.x(), LARGEST_WINDOW))
                .put("height", Views.whole(screen.y(), LARGEST_WINDOW))
                .putIf("fullScreen", display.flag("FullScreen", false))
                .put("vsync", Nodes.flag(display.flag("VSync", true)))
                .node();
    }
}
