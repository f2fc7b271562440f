package dev.keel.editor;

import dev.keel.inspector.SafeText;
import imgui.ImGuiIO;
import imgui.callback.ImStrConsumer;
import imgui.callback.ImStrSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Joins ImGui to the system's clipboard. A text field copies and pastes while the binding holds off the garbage
 * collector, so the work for it is done before and after the frame.
 */
final class Clipboard {
    private final Supplier<String> read;
    private final Consumer<String> write;
    private @Nullable String readAhead;
    private @Nullable String copied;

    Clipboard(Supplier<String> read, Consumer<String> write) {
        this.read = read;
        this.write = write;
    }

    void connect(ImGuiIO io) {
        io.setGetClipboardTextFn(new ImStrSupplier() {
            @Override
            public String get() {
                return readAhead == null ? text() : readAhead;
            }
        });
        io.setSetClipboardTextFn(new ImStrConsumer() {
            @Override
            public void accept(String text) {
                copied = text;
            }
        });
    }

    void beforeFrame(ImGuiIO io) {
        boolean mayPaste = (io.getKeysDown(GuiInput.numberOf("v")) && (io.getKeyCtrl() || io.getKeySuper()))
                || io.getKeysDown(GuiInput.numberOf("insert"));
        readAhead = mayPaste ? text() : null;
    }

    void afterFrame() {
        if (copied != null) {
            write.accept(SafeText.meant(copied));
            copied = null;
        }
    }

    /** The binding crashes if its supplier throws. */
    private String text() {
        try {
            return SafeText.shown(read.get().replace("\r", ""));
        } catch (RuntimeException unreadable) {
            return "";
        }
    }
}
