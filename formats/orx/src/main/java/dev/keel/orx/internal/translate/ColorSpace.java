package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.orx.internal.ini.Ini;
import dev.keel.orx.internal.ini.Reads;
import dev.keel.orx.internal.ini.Spans;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/** The ways to give a colour, in the order that Orx tries their keys. */
enum ColorSpace {
    BYTES("Color"),
    RGB("RGB"),
    HSL("HSL"),
    HSV("HSV");

    private final String key;

    ColorSpace(String key) {
        this.key = key;
    }

    /** The colour of an object or a graphic. */
    static Optional<Node> colorOf(Keys section) {
        return Stream.of(values())
                .flatMap(space -> Nodes.pick(section.colors(space.key, space), space::node).stream())
                .findFirst();
    }

    private Node node(Spans color) {
        return this == HSL || this == HSV
                ? new Fields()
                        .put(this == HSL ? "$hsl" : "$hsv", Nodes.vector(color))
                        .node()
                : Nodes.vector(color);
    }

    /** Each element is from 0 to 1. A colour's name is turned into this space. */
    Optional<Spans> read(String item, Ini ini) {
        return Reads.color(
                        item,
                        name -> ini.lookUp(Reads.COLORS, name)
                                .map(value -> value.items().get(0)),
                        this::ofBytes)
                .map(color -> this == BYTES ? color.map(element -> element.times(1 / 255.0)) : color);
    }

    private double[] ofBytes(double[] bytes) {
        double[] rgb = Arrays.stream(bytes).map(element -> element / 255).toArray();
        if (this == BYTES || this == RGB) {
            return this == BYTES ? bytes : rgb;
        }
        double most = Math.max(rgb[0], Math.max(rgb[1], rgb[2]));
        double chroma = most - Math.min(rgb[0], Math.min(rgb[1], rgb[2]));
        int top = most == rgb[0] ? 0 : most == rgb[1] ? 1 : 2;
        double sixths = chroma == 0 ? 0 : 2 * top + (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / chroma;
        double third = this == HSV ? most : most - chroma / 2;
        double fullChroma = this == HSV ? most : 1 - Math.abs(2 * third - 1);
        return new double[] {(sixths + 6) % 6 / 6, fullChroma == 0 ? 0 : chroma / fullChroma, third};
    }
}
