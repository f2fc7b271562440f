package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import java.util.List;
import java.util.Optional;

/** An object's {@code SoundList}. */
final class SoundList {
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
                .filter(file -> !file.isEmpty() && !file.equals("empty"))
                .toList();
        return Nodes.pick(
                        files, file -> source.resources().path("Sound", source.localised(file), sound.locationOf(key)))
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
