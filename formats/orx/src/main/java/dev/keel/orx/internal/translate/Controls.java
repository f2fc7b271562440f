package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The bindings of {@code [Input]} and of the sets that it lists, as one set of Keel's actions. */
final class Controls {
    private static final int MOST_ACTIONS = 1000;
    private static final Pattern BINDING = Pattern.compile("[-+]?(KEY|MOUSE|JOY)_.*");
    private static final Pattern ACTION = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_.-]*");

    /** Those that Keel spells as Orx does, but for the case and the underscores. */
    private static final Pattern ALIKE = Pattern.compile("KEY_([A-Z0-9]|F[1-9]|F1\\d|F2[0-4]|SPACE|ENTER|ESCAPE|TAB"
            + "|BACKSPACE|INSERT|DELETE|LEFT|RIGHT|UP|DOWN|PAGE_?UP|PAGE_?DOWN|HOME|END|MENU|PAUSE|PRINT_SCREEN"
            + "|(CAPS|SCROLL|NUM)_LOCK|APOSTROPHE|COMMA|MINUS|PERIOD|SLASH|SEMICOLON|EQUAL|BACKSLASH"
            + "|NUMPAD_(\\d|DECIMAL|DIVIDE|MULTIPLY|SUBTRACT|ADD|ENTER|EQUAL))"
            + "|MOUSE_(LEFT|RIGHT|MIDDLE|WHEEL_UP|WHEEL_DOWN)|JOY_([ABXY]|BACK|START|GUIDE)");

    private static final Map<String, String> RENAMED = Stream.of("""
            KEY_RETURN=enter KEY_DASH=minus KEY_QUOTE=apostrophe KEY_BACKQUOTE=graveAccent \
            KEY_LBRACKET=leftBracket KEY_RBRACKET=rightBracket KEY_LSHIFT=leftShift KEY_RSHIFT=rightShift \
            KEY_LCTRL=leftControl KEY_RCTRL=rightControl KEY_LALT=leftAlt KEY_RALT=rightAlt \
            KEY_LSYSTEM=leftSuper KEY_RSYSTEM=rightSuper MOUSE_EXTRA_1=back MOUSE_EXTRA_2=forward \
            JOY_UP=dpadUp JOY_DOWN=dpadDown JOY_LEFT=dpadLeft JOY_RIGHT=dpadRight \
            JOY_LBUMPER=leftBumper JOY_RBUMPER=rightBumper JOY_LTHUMB=leftThumb JOY_RTHUMB=rightThumb \
            JOY_LTRIGGER=leftTrigger JOY_RTRIGGER=rightTrigger +JOY_LTRIGGER=leftTrigger +JOY_RTRIGGER=rightTrigger \
            -JOY_LX=leftStickLeft +JOY_LX=leftStickRight -JOY_LY=leftStickUp +JOY_LY=leftStickDown \
            -JOY_RX=rightStickLeft +JOY_RX=rightStickRight -JOY_RY=rightStickUp +JOY_RY=rightStickDown""".split(" "))
            .map(pair -> pair.split("=", 2))
            .collect(Collectors.toUnmodifiableMap(pair -> pair[0], pair -> pair[1]));

    private final Map<String, Set<String>> actions = new LinkedHashMap<>();

    Controls(Source source) {
        Keys input = source.section("Input");
        Stream.concat(Stream.of(input.name()), input.items("SetList").stream())
                .distinct()
                .map(source::section)
                .forEach(set -> set.names().stream()
                        .filter(BINDING.asMatchPredicate())
                        .forEach(key -> set.items(key).forEach(action -> bind(set, key, action))));
    }

    private void bind(Keys set, String key, String action) {
        // Escape closes Keel's window unless a game binds it, and here no code would act on Quit.
        if (action.isEmpty() || (key.equals("KEY_ESCAPE") && action.equals("Quit"))) {
            return;
        }
        Optional<String> control = controlOf(key);
        if (control.isEmpty()) {
            set.remark(
                    key, "Keel does not act on " + key + ": it binds keys, buttons and single directions of a stick");
        } else if (!ACTION.matcher(action).matches()) {
            set.remark(
                    key,
                    "Keel does not act on '" + action + "': an action's name is one word that starts with a letter");
        } else if (actions.size() == MOST_ACTIONS && !actions.containsKey(action)) {
            set.remark(key, "Keel does not act on more than " + MOST_ACTIONS + " actions");
        } else {
            actions.computeIfAbsent(action, unused -> new LinkedHashSet<>()).add(control.get());
        }
    }

    /** All gamepads act as one, so their numbers are dropped. */
    private static Optional<String> controlOf(String key) {
        String plain = key.contains("JOY_") ? key.replaceFirst("_\\d+$", "") : key;
        String device = plain.contains("JOY_") ? "pad." : plain.startsWith("KEY_") ? "key." : "mouse.";
        if (!ALIKE.matcher(plain).matches()) {
            return Optional.ofNullable(RENAMED.get(plain)).map(name -> device + name);
        }
        String name = plain.substring(plain.indexOf('_') + 1).toLowerCase(Locale.ROOT);
        return Optional.of(device + name.replace("_", "").replace("numpad", "keypad"));
    }

    Optional<Node> node() {
        Fields all = new Fields();
        actions.forEach((action, controls) -> all.put(action, Nodes.texts(controls)));
        return new Fields().put("actions", all).ifAny();
    }
}
