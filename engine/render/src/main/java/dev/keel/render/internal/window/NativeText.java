package dev.keel.render.internal.window;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.lwjgl.BufferUtils;

/** Text for GLFW. LWJGL would pass a String through its small stack, and throws on one cut within a surrogate pair. */
final class NativeText {
    private NativeText() {}

    static ByteBuffer of(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return BufferUtils.createByteBuffer(bytes.length + 1).put(0, bytes);
    }
}
