package dev.keel.data.internal.binary;

import dev.keel.data.Node;
import dev.keel.data.References;
import dev.keel.data.ValueReader;
import dev.keel.data.ValueWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Saved trees as JSON, for people to read. */
public final class JsonView {
    private static final ValueWriter SCALARS = new ValueWriter(References.NONE);

    private JsonView() {}

    /** A struct names its type. A map whose keys are not all text is a list of pairs. */
    public static Node of(@Nullable Object tree) {
        if (tree == null) {
            return new Node.Null(null);
        } else if (tree instanceof Node node) {
            return node;
        } else if (tree instanceof Saved saved) {
            List<Node.Entry> entries = new ArrayList<>();
            entries.add(new Node.Entry(ValueReader.TYPE_KEY, of(saved.shape().name())));
            entries.addAll(fieldsOf(saved).entries());
            return Node.Mapping.of(entries, null);
        } else if (tree instanceof Optional<?> optional) {
            return of(optional.orElse(null));
        } else if (tree instanceof List<?> list) {
            return new Node.Sequence(list.stream().map(JsonView::of).toList(), null);
        } else if (tree instanceof Map<?, ?> map) {
            return map(map);
        }
        return SCALARS.write(tree);
    }

    /** A struct without the name of its type. */
    public static Node.Mapping fieldsOf(Saved saved) {
        List<Node.Entry> entries = new ArrayList<>();
        for (int i = 0; i < saved.shape().fields().size(); i++) {
            entries.add(new Node.Entry(saved.shape().fields().get(i).name(), of(saved.get(i))));
        }
        return Node.Mapping.of(entries, null);
    }

    private static Node map(Map<?, ?> map) {
        if (map.keySet().stream().allMatch(String.class::isInstance)) {
            List<Node.Entry> entries = new ArrayList<>();
            map.forEach((key, value) -> entries.add(new Node.Entry((String) key, of(value))));
            return Node.Mapping.of(entries, null);
        }
        List<Node> pairs = new ArrayList<>();
        map.forEach((key, value) -> pairs.add(of(List.of(of(key), of(value)))));
        return of(pairs);
    }
}
