package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** An object's {@code SoundList}. */
final class SoundList {
    private static final Pattern MADE_UP =
            Pattern.compile("(?i)(empty|white|pink|brownian|sine|square|triangle|sawtooth)[ \\d]*");

    private SoundList() {}

    static List<Node> of(Keys object) {
        return object.sections("SoundList").stream()
                .flatMap(sound -> sound(sound).stream())
                .toList();
    }

    private static Optional<Node> sound(Keys sound) {
        String key = sound.first("Sound").isPresent() ? "Sound" : "Music";
        Source source = sound.source();
        List<String> files = sound.items(key).stream()
                .filter(file -> !file.isEmpty() && !MADE_UP.matcher(file).matches())
                .toList();
        if (sound.items(key).stream().anyMatch(MADE_UP.asMatchPredicate())) {
            sound.remark(key, "Keel does not act on this " + key + ": it plays only files");
        }
        return Nodes.pick(
                        files,
                        file -> source.resources().path("Sound", sound.localised(file, "Sound"), sound.locationOf(key)))
                .map(file -> new Fields()
                        .put("name", sound.name())
                        .put("file", file)
                        .putIf("music", key.equals("Music"))
                        .put("loop", sound.drawnFlag("Loop"))
                        .put("volume", sound.drawnAmount("Volume"))
                        .put("pitch", sound.drawnAmount("Pitch"))
                        .put("pan", sound.drawnNumber("Panning", -1, 1))
                        .put("bus", sound.first("Bus").map(Nodes::text))
                        .node());
    }
}
