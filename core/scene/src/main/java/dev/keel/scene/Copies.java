package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.Node;
import dev.keel.reflect.ObjectName;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Copies of some of a file's own objects, in the file's own words, with new ids and with their references to each other. */
final class Copies {
    private final Outline outline;
    private final List<EditedObject> originals;
    private final Map<String, String> ids = new HashMap<>();
    private final Map<EditedObject, Set<String>> takenNames = new HashMap<>();
    private final IdentityHashMap<Node, Node> readdressed;

    Copies(Outline outline, Dependents dependents, List<EditedObject> originals) {
        this.outline = outline;
        this.originals = originals;
        Set<EditedObject> all = originals.stream().flatMap(EditedObject::tree).collect(Collectors.toSet());
        readdressed = dependents.readdressedAmong(all::contains, this::addressOfCopy);
    }

    /** Writes them into the outline, and returns their paths. */
    List<String> add() {
        return originals.stream().map(this::add).toList();
    }

    private String add(EditedObject original) {
        EditedObject parent = requireNonNull(original.parent);
        String name = freeName(parent, original.name() == null ? "Object" : original.name());
        outline.declare(parent).add(copy(outline.declare(original)).put("name", name));
        return PartPlanner.pathOf(parent.path(), new ObjectName(name, 0).toString());
    }

    private String freeName(EditedObject parent, String name) {
        Set<String> taken = takenNames.computeIfAbsent(
                parent,
                unused -> parent.children.stream()
                        .map(EditedObject::name)
                        .collect(Collectors.toCollection(HashSet::new)));
        String stem = name.replaceFirst(" \\d+$", "");
        int number = 2;
        while (!taken.add(stem + " " + number)) {
            number++;
        }
        return stem + " " + number;
    }

    private Declaration copy(Declaration original) {
        Declaration copy = Declaration.newIn(outline.file);
        for (Node.Entry entry : original.fields().without(Declaration.CHILDREN).entries()) {
            Node value = readdressed.getOrDefault(entry.value(), entry.value());
            if (entry.key().equals(Declaration.COMPONENTS) && value instanceof Node.Mapping parts) {
                value = Node.Mapping.of(
                        parts.entries().stream()
                                .map(part -> new Node.Entry(
                                        part.key(), readdressed.getOrDefault(part.value(), part.value())))
                                .toList(),
                        null);
            }
            copy.put(entry.key(), value);
        }
        original.text("id").ifPresent(id -> copy.put("id", idOfCopy(id)));
        original.children().forEach(child -> copy.add(copy(child)));
        return copy;
    }

    private String addressOfCopy(EditedObject original) {
        String address = outline.addressOf(original);
        int end = (address + "/").indexOf('/');
        return "@" + idOfCopy(address.substring(1, end)) + address.substring(end);
    }

    private String idOfCopy(String id) {
        return ids.computeIfAbsent(id, outline.newIds::next);
    }
}
