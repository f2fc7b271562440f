package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The components that draw one look of an object. The object's keys come before its graphic's. */
record Appearance(Keys object, Look look, String inheritedGroup) {
    private static final Map<String, String> BLEND_MODES =
            Map.of("alpha", "alpha", "add", "add", "multiply", "multiply", "premul", "premultiplied", "none", "none");

    static boolean isSmoothByDefault(Source source) {
        return source.section("Display").flag("Smoothing", false);
    }

    static Node region(Point origin, Point size) {
        return Nodes.numbers(origin.x(), origin.y(), size.x(), size.y());
    }

    /** Whether a key such as {@code Flip} names this axis. */
    static boolean names(String word, String axis) {
        return word.equals(axis) || word.equals("both");
    }

    /** Empty for the built-in pixel, and for what a viewport draws. */
    static Optional<Node> texture(Keys graphic, String name) {
        return name.equals(Look.PIXEL)
                        || new Views(graphic.source()).drawing(name).isPresent()
                ? Optional.empty()
                : Optional.of(graphic.source().resources().path("Texture", name, graphic.locationOf("Texture")));
    }

    /** @param resized whether an effect changes its size, which must then be written out */
    Optional<Node> sprite(boolean resized) {
        if (look.kind() != Look.Kind.SPRITE) {
            return Optional.empty();
        }
        Point size = look.box().size();
        boolean isPixel = look.content().equals(Look.PIXEL);
        boolean whole = look.origin().equals(Point.ZERO)
                && size.equals(Look.restOf(object.source(), look.content(), Point.ZERO));
        List<String> flips = owner("Flip").items("Flip").stream()
                .map(item -> item.toLowerCase(Locale.ROOT))
                .toList();
        Fields sprite = new Fields()
                .put("texture", texture(look.graphic(), look.content()))
                .put(
                        "region",
                        isPixel || (whole && !resized) ? Optional.empty() : Optional.of(region(look.origin(), size)))
                .put("size", Optional.of(size.node()).filter(unused -> isPixel))
                .put("pivot", look.pivot().fractions().node())
                .put(
                        "pivotPixels",
                        look.pivot()
                                .pixels()
                                .over(isPixel && size.hasArea() ? size : Point.ONE)
                                .node())
                .put("flipX", Nodes.pick(flips, "flip", flip -> Optional.of(Nodes.flag(names(flip, "x")))))
                .put("flipY", Nodes.pick(flips, "flip", flip -> Optional.of(Nodes.flag(names(flip, "y")))))
                .put(
                        "smooth",
                        owner("Smoothing")
                                .drawnFlag("Smoothing")
                                .orElse(Nodes.flag(isSmoothByDefault(object.source()))))
                .put(
                        "repeat",
                        owner("Repeat").point("Repeat").filter(Point::hasArea).map(Point::node));
        return Optional.of(painted(sprite));
    }

    Optional<Node> liveTexture() {
        return Optional.of(look.content())
                .filter(unused -> look.kind() == Look.Kind.SPRITE)
                .flatMap(new Views(object.source())::drawing)
                .map(viewport -> new Fields().put("viewport", viewport).node());
    }

    Optional<Node> text() {
        return look.typeface().map(typeface -> {
            if (owner("Flip").first("Flip").isPresent()) {
                owner("Flip").remark("Flip", "Keel does not act on the Flip of a text; a negative Scale mirrors it");
            }
            Fields text = new Fields().put("string", look.content());
            typeface.fields().entries().forEach(entry -> text.put(entry.key(), entry.value()));
            return painted(text.put("wrapWidth", object.point("Size").map(size -> Nodes.number(Math.max(0, size.x()))))
                    .put("pivot", look.pivot().fractions().node())
                    .put("pivotOffset", look.pivot().pixels().node()));
        });
    }

    Optional<Node> parallax() {
        String scroll = object.word("AutoScroll");
        return new Fields()
                .putIf("xByDepth", names(scroll, "x"))
                .putIf("yByDepth", names(scroll, "y"))
                .putIf("scaleByDepth", object.flag("DepthScale", false))
                .ifAny();
    }

    private Node painted(Fields fields) {
        Optional<Node> inherited =
                Optional.of(inheritedGroup).filter(group -> !group.isEmpty()).map(Nodes::text);
        List<String> groups =
                object.items("Group").stream().filter(group -> !group.isEmpty()).toList();
        return fields.put("color", ColorSpace.colorOf(object).or(() -> ColorSpace.colorOf(look.graphic())))
                .put("alpha", owner("Alpha").drawnNumber("Alpha", 0, 1))
                .put(
                        "blend",
                        Nodes.pick(
                                owner("BlendMode").items("BlendMode"),
                                mode -> Nodes.text(BLEND_MODES.getOrDefault(mode.toLowerCase(Locale.ROOT), "alpha"))))
                .put("group", Nodes.pick(groups, Nodes::text).or(() -> inherited))
                .node();
    }

    private Keys owner(String key) {
        return object.has(key) ? object : look.graphic();
    }
}
