package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import java.util.List;
import java.util.Optional;

/**
 * One picture of an animation.
 *
 * @param keys its section, under the parents that Orx gives it
 * @param size zero if it is not known
 * @param event a name and perhaps a number, or nothing
 */
record Frame(Keys keys, String texture, Point origin, Point size, double seconds, List<String> event) {
    /** All that a graphic shows. */
    static Frame of(Keys graphic, String texture, double seconds, List<String> event) {
        Point origin = graphic.point("TextureOrigin").orElse(Point.ZERO);
        Point size = graphic.point("TextureSize").orElseGet(() -> Look.restOf(graphic.source(), texture, origin));
        return new Frame(graphic, texture, origin, size, seconds, event);
    }

    /** @param mayFlip false if the object's own {@code Flip} overrides it */
    Node node(boolean mayFlip) {
        Optional<Pivot> pivot = Pivot.of(keys, size);
        String flip = mayFlip ? keys.word("Flip") : "";
        return new Fields()
                .put("texture", Appearance.texture(keys, texture))
                .put("region", Appearance.region(origin, size))
                .put("seconds", seconds)
                .put("pivot", pivot.map(point -> point.fractions().node()))
                .put("pivotPixels", pivot.map(point -> point.pixels().node()))
                .putIf("flipX", Appearance.names(flip, "x"))
                .putIf("flipY", Appearance.names(flip, "y"))
                .node();
    }
}
