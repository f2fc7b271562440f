package dev.keel.orx.internal.translate;

import dev.keel.orx.internal.ini.Ini;
import dev.keel.orx.internal.ini.Section;
import dev.keel.orx.internal.ini.Value;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What Orx acts on and Keel only keeps as text. The manual has the same list. */
final class Unsupported {
    private static final String COMMANDS = "commands are not run";
    private static final Map<String, String> KEYS = byKey(Map.of(
            COMMANDS,
            "OnPrepare OnCreate OnDelete OnSpawn OnCollide OnSeparate OnPartCollide OnPartSeparate",
            "tracks and triggers are not run",
            "TrackList TriggerList",
            "shaders are not run",
            "Shader ShaderList SDF",
            "bodies have no joints",
            "ChildJointList",
            "a body turns by the shapes of its parts",
            "Inertia",
            "sounds are played as they are",
            "FilterList Attenuation RefDistance DistanceList GainList RollOff",
            "a picture is drawn as it lies in its file",
            "Orientation",
            "a viewport takes its camera's shape",
            "FixedRatio",
            "an action is down when any one of its controls is",
            "CombineList",
            "it belongs to an older Orx",
            "FXDelayList ModifierType ModifierValue TextureCorner WaveNumber"));

    private static final Map<String, String> SECTIONS = Map.of(
            "Clock", "--dt sets the step",
            "orx:clock:core", "--dt sets the step",
            "Console", "there is no console",
            "Render", "these are settings of Orx's renderer",
            "Mouse", "the cursor is the system's",
            "Screenshot", "--screenshot names the file",
            "SoundSystem", "these are settings of Orx's mixer");

    private Unsupported() {}

    private static Map<String, String> byKey(Map<String, String> keysByReason) {
        Map<String, String> reasons = new HashMap<>();
        keysByReason.forEach((reason, keys) -> List.of(keys.split(" ")).forEach(key -> reasons.put(key, reason)));
        return Map.copyOf(reasons);
    }

    static void report(Ini ini, Consumer<Problem> remarks) {
        for (Section section : ini.sections()) {
            String why = SECTIONS.get(section.name);
            if (why != null && !section.values.isEmpty()) {
                remarks.accept(remark("[" + section.name + "]", why, section.location));
            }
            section.values.forEach((key, value) -> {
                String reason = KEYS.get(key);
                if (reason != null) {
                    remarks.accept(remark(key, reason, value.location()));
                } else if (value.items().stream().anyMatch(Value::isCommand)) {
                    remarks.accept(remark("the command in " + key, COMMANDS, value.location()));
                }
            });
        }
    }

    private static Problem remark(String what, String why, @Nullable Location at) {
        return Problem.warning("Keel does not act on " + what + ": " + why).at(at);
    }
}
