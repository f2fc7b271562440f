package dev.keel.gameplay.input;

import dev.keel.reflect.Names;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A key, a button, or one direction of a stick or wheel, such as {@code key.w}, {@code mouse.left} or {@code
 * pad.leftStickUp}. A key is named for its place on a US keyboard, whatever the layout. There is one instance of each.
 */
public final class Control {
    private static final String KEYS = """
            space enter escape tab backspace insert delete left right up down pageUp pageDown home end \
            leftShift rightShift leftControl rightControl leftAlt rightAlt leftSuper rightSuper menu \
            capsLock scrollLock numLock printScreen pause apostrophe comma minus period slash semicolon equal \
            leftBracket rightBracket backslash graveAccent \
            keypadDecimal keypadDivide keypadMultiply keypadSubtract keypadAdd keypadEnter keypadEqual""";
    private static final String MOUSE = "left right middle back forward wheelUp wheelDown wheelLeft wheelRight";
    private static final String PAD = """
            a b x y leftBumper rightBumper back start guide leftThumb rightThumb dpadUp dpadRight dpadDown dpadLeft \
            leftStickLeft leftStickRight leftStickUp leftStickDown \
            rightStickLeft rightStickRight rightStickUp rightStickDown leftTrigger rightTrigger""";

    private static final Map<String, Control> BY_LOWER_CASE = list();

    private final String name;

    private Control(String name) {
        this.name = name;
    }

    private static Map<String, Control> list() {
        List<String> keys = new ArrayList<>(List.of(KEYS.split(" ")));
        IntStream.rangeClosed('a', 'z').forEach(letter -> keys.add(Character.toString(letter)));
        IntStream.rangeClosed(0, 9).forEach(digit -> keys.addAll(List.of("" + digit, "keypad" + digit)));
        IntStream.rangeClosed(1, 24).forEach(number -> keys.add("f" + number));
        Map<String, Control> all = new LinkedHashMap<>();
        add("key.", keys, all);
        add("mouse.", List.of(MOUSE.split(" ")), all);
        add("pad.", List.of(PAD.split(" ")), all);
        return all;
    }

    private static void add(String device, List<String> names, Map<String, Control> all) {
        names.forEach(name -> all.put(device + name.toLowerCase(Locale.ROOT), new Control(device + name)));
    }

    /** Every control that can be bound. */
    public static List<Control> all() {
        return List.copyOf(BY_LOWER_CASE.values());
    }

    /**
     * The control of this name, in any letter case.
     *
     * @throws PathException if there is none
     */
    public static Control named(String name) {
        Control control = BY_LOWER_CASE.get(name.toLowerCase(Locale.ROOT));
        if (control == null) {
            throw new PathException(
                    Problem.error("there is no key or button '" + name + "'").withFix(suggest(name)));
        }
        return control;
    }

    /** Compares what follows the device, or every short key would seem near every other. */
    private static String suggest(String name) {
        String lower = name.toLowerCase(Locale.ROOT).replace("ctrl", "control").replace("gamepad.", "pad.");
        int dot = lower.indexOf('.') + 1;
        String wanted = lower.substring(dot);
        List<String> devices = List.of(dot > 0 ? lower.substring(0, dot) : "key.", "key.", "pad.", "mouse.");
        for (String device : devices) {
            Control same = BY_LOWER_CASE.get(device + wanted);
            if (same != null) {
                return Names.didYouMean(same.toString());
            }
        }
        for (String device : devices) {
            List<String> ofDevice = all().stream()
                    .filter(control -> control.name.startsWith(device))
                    .map(control -> control.name.substring(device.length()))
                    .toList();
            String nearest = Names.nearest(wanted, ofDevice)
                    .or(() -> Names.nearest("left" + wanted, ofDevice))
                    .orElse(null);
            if (nearest != null) {
                return Names.didYouMean(device + nearest);
            }
        }
        return "write a name such as 'key.w', 'key.leftShift', 'mouse.left', 'pad.a' or 'pad.leftStickUp'";
    }

    /** Its name. */
    @Override
    public String toString() {
        return name;
    }
}
