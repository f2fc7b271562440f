package dev.keel.orx.internal.ini;

import dev.keel.data.Resources;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keys that {@code [System]} and {@code [Color]} have before any file is read. */
final class BuiltIn {
    static final String SYSTEM = "System";
    static final Map<String, String> SYSTEM_KEYS = system();

    private static final Map<String, String> COLORS = colors();

    private BuiltIn() {}

    static @Nullable Value valueOf(String section, String key) {
        String text =
                section.equals(Reads.COLORS) ? COLORS.get(key) : section.equals(SYSTEM) ? SYSTEM_KEYS.get(key) : null;
        return text == null ? null : Value.of(text, null);
    }

    private static Map<String, String> system() {
        String os = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        String arch = System.getProperty("os.arch", "");
        boolean windows = os.startsWith("windows");
        boolean mac = os.startsWith("mac");
        return Map.of(
                "Platform", windows ? "windows" : mac ? "mac" : "linux",
                "Bits", arch.contains("64") ? "64" : "32",
                "Endianness", ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN) ? "little" : "big",
                "Processor", arch.matches("(aarch|arm).*") ? "arm" : arch.startsWith("ppc") ? "powerpc" : "x86",
                "Build", "release",
                "Compiler", windows ? "msvc" : mac ? "llvm" : "gcc");
    }

    /** Each of the CSS colours, with and without its spaces and its capitals. */
    private static Map<String, String> colors() {
        Map<String, String> colors = new HashMap<>();
        Resources.text(BuiltIn.class, "colors.txt").lines().forEach(line -> {
            int rgb = Integer.parseInt(line.substring(0, 6), 16);
            String vector = "(" + (rgb >> 16) + ", " + ((rgb >> 8) & 0xFF) + ", " + (rgb & 0xFF) + ")";
            String name = line.substring(7);
            for (String spelling : List.of(name, name.replace(" ", ""))) {
                colors.put(spelling, vector);
                colors.put(spelling.toLowerCase(Locale.ROOT), vector);
            }
        });
        return Map.copyOf(colors);
    }
}
