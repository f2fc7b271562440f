package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.orx.internal.ini.Reads;
import dev.keel.orx.internal.ini.Span;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** An object's {@code LifeTime}: seconds, or words for what it waits for. */
record LifeTime(Keys object) {
    private static final String KEY = "LifeTime";

    void addTo(Fields components) {
        List<String> items = object.items(KEY).stream()
                .map(item -> item.toLowerCase(Locale.ROOT))
                .toList();
        components
                .put("Lifetime", Nodes.pick(items, KEY, this::timed))
                .put("DestroyWhenDone", Nodes.pick(items, KEY, LifeTime::worded));
    }

    private Optional<Node> timed(String item) {
        return Reads.number(item)
                .or(() -> item.contains("track") && worded(item).isEmpty() ? endOfTracks() : Optional.empty())
                .filter(seconds -> seconds.high() >= 0)
                .map(seconds -> new Fields()
                        .put("seconds", Nodes.range(seconds.within(0, Float.MAX_VALUE)))
                        .node());
    }

    /** Tracks are not run, but their keys say how long they would take. */
    private Optional<Span> endOfTracks() {
        List<Keys> tracks = object.sections("TrackList");
        return tracks.stream().anyMatch(track -> track.flag("Loop", false))
                ? Optional.empty()
                : Optional.of(Span.of(tracks.stream()
                        .flatMap(track -> track.names().stream())
                        .flatMap(time -> Reads.number(time).stream())
                        .mapToDouble(Span::high)
                        .max()
                        .orElse(0)));
    }

    private static Optional<Node> worded(String item) {
        return new Fields()
                .putIf("effects", item.contains("fx"))
                .putIf("sounds", item.contains("sound"))
                .putIf("spawner", item.contains("spawn"))
                .putIf("children", item.contains("child"))
                .putIf("animation", item.contains("anim"))
                .ifAny();
    }
}
