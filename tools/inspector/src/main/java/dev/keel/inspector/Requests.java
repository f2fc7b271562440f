package dev.keel.inspector;

import imgui.ImGui;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The edits that widgets ask for. They wait for the end of the drawing, since one may replace every entity. It keeps a
 * drag to one step, and remembers why an edit was refused.
 */
final class Requests {
    private record Request(String source, String label, boolean continues, Runnable edit) {}

    private final List<Request> waiting = new ArrayList<>();
    private final Map<String, String> refusals = new LinkedHashMap<>();

    /** The request that began the drag that is under way, and what ends it. */
    private @Nullable Request drag;

    private Runnable endOfDrag = () -> {};

    /** {@code source} names what asks, and where a refusal is shown. */
    void add(String source, String label, Runnable edit) {
        waiting.add(new Request(source, label, false, edit));
    }

    /** Gives every object one value, which is worked out only then, so that it too can be refused. */
    void set(Field field, Supplier<@Nullable Object> value) {
        setEach(field, false, () -> Collections.nCopies(field.values().size(), value.get()));
    }

    void update(Field field, Function<Object, @Nullable Object> change) {
        setEach(field, false, () -> field.map(change));
    }

    /** If it {@code continues}, later ones join its step until the pointer lets go. */
    void setEach(Field field, boolean continues, Supplier<List<@Nullable Object>> values) {
        waiting.add(new Request(
                field.name(),
                "Set " + field.name(),
                continues,
                () -> field.writer().accept(values.get())));
    }

    void run(Edits edits) {
        List<Request> all = List.copyOf(waiting);
        waiting.clear();
        for (Request request : all) {
            if (drag != null && !(request.continues() && request.source().equals(drag.source()))) {
                endDrag();
            }
            if (drag == null && request.continues()) {
                edits.begin(request.label());
                drag = request;
                endOfDrag = edits::end;
            }
            refusals.clear();
            attempt(request.source(), () -> edits.group(request.label(), request.edit()));
        }
        if (!ImGui.isAnyItemActive()) {
            endDrag();
        }
    }

    private void endDrag() {
        if (drag != null) {
            String source = drag.source();
            drag = null;
            attempt(source, endOfDrag);
        }
    }

    private void attempt(String source, Runnable edit) {
        Failures.of(edit).ifPresent(failure -> refusals.put(source, Failures.reason(failure)));
    }

    Map<String, String> refusals() {
        return refusals;
    }
}
