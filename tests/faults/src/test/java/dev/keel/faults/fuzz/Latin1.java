package dev.keel.faults.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

/** Between an input, which has a character for each byte, and what it stands for. */
final class Latin1 {
    private Latin1() {}

    static String of(byte[] bytes) {
        return new String(bytes, ISO_8859_1);
    }

    static String ofText(String text) {
        return of(text.getBytes(UTF_8));
    }

    static byte[] bytes(String input) {
        return input.getBytes(ISO_8859_1);
    }

    static String text(String input) {
        return new String(bytes(input), UTF_8);
    }
}
