package dev.keel.render.internal.window;

import dev.keel.gameplay.input.Control;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** Keel's keys by GLFW's numbers. The names differ only in spelling: {@code key.pageUp} is {@code GLFW_KEY_PAGE_UP}. */
final class Keys {
    private static final String DEVICE = "key.";
    private static final Map<Integer, Control> BY_NUMBER = match();

    private Keys() {}

    static @Nullable Control control(int key) {
        return BY_NUMBER.get(key);
    }

    private static Map<Integer, Control> match() {
        Map<Integer, Control> keys = new HashMap<>();
        for (Control control : Control.all()) {
            if (control.toString().startsWith(DEVICE)) {
                keys.put(numberOf(control.toString().substring(DEVICE.length())), control);
            }
        }
        return keys;
    }

    private static int numberOf(String name) {
        String constant = name.replaceAll("\\p{Upper}", "_$0").replaceFirst("keypad_?", "kp_");
        try {
            return GLFW.class
                    .getField("GLFW_KEY_" + constant.toUpperCase(Locale.ROOT))
                    .getInt(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("GLFW has no key " + name, e);
        }
    }
}
