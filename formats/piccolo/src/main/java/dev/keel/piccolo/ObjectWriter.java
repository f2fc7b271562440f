package dev.keel.piccolo;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.scene.Asset;
import dev.keel.scene.ProjectFiles;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Carries an edit of a Keel object into the instance or definition that it was translated from. */
final class ObjectWriter {
    private static final String INSTANCED = "instanced_components";
    private static final Node.Sequence NONE = new Node.Sequence(List.of(), null);

    private final PiccoloDocuments documents;
    private final ProjectFiles files;
    private final TypeRegistry types;
    private final ValuePatcher patcher;

    ObjectWriter(PiccoloDocuments documents, ProjectFiles files, TypeRegistry types) {
        this.documents = documents;
        this.files = files;
        this.types = types;
        patcher = new ValuePatcher(files, types);
    }

    Node.Mapping definition(Node.Mapping source, Node.Mapping before, Node.Mapping after) {
        requireOnly(List.of("components"), after, "");
        Node.Mapping result = source;
        for (String name : changedComponents(before, after)) {
            result = withComponent(result, "components", name, component(after, name), Optional.empty(), name);
        }
        return result;
    }

    /** For a new instance, the source and what it was before are empty. */
    Node.Mapping instance(Node.Mapping source, Node.Mapping before, Node.Mapping after) {
        String path = after.get("name").orElse(null) instanceof Node.Text text ? text.value() : "";
        requireOnly(List.of("name", "prefab", "components"), after, path);
        Node.Mapping result = source;
        if (differs(before, after, "name")) {
            result = result.with("name", new Node.Text(path, null));
        }
        if (source.entries().isEmpty() || differs(before, after, "prefab")) {
            result = result.with(
                    "definition",
                    after.get("prefab").orElseThrow(() -> Unwritable.cannotHold("an object without a prefab", path)));
        }
        Optional<Asset> definition = after.get("prefab").map(url -> new Asset(((Node.Text) url).value()));
        for (String name : changedComponents(before, after)) {
            Optional<Node> edited = component(after, name);
            String at = path + "/" + name;
            result = OlderDialects.isOlderInstance(result)
                    ? withOlderTransform(result, name, edited, at)
                    : withComponent(result, INSTANCED, name, edited, definition, at);
        }
        return result;
    }

    /** Piccolo has no ids, and needs none: all that can refer to an object is the level's player, by name. */
    private static void requireOnly(List<String> keys, Node.Mapping object, String path) {
        for (Node.Entry entry : object.entries()) {
            if (!keys.contains(entry.key()) && !entry.key().equals("id")) {
                throw Unwritable.cannotHold("an object's \"" + entry.key() + "\"", path);
            }
        }
    }

    /** Whether a key's value was added, removed or changed. */
    static boolean differs(Node.Mapping before, Node.Mapping after, String key) {
        Node.Entry old = before.byKey().get(key);
        Node.Entry now = after.byKey().get(key);
        if (old == null || now == null) {
            return old != null || now != null;
        }
        return !old.value().means(now.value());
    }

    private static List<String> changedComponents(Node.Mapping before, Node.Mapping after) {
        Set<String> names = new LinkedHashSet<>(componentsOf(before).byKey().keySet());
        names.addAll(componentsOf(after).byKey().keySet());
        return names.stream()
                .filter(name -> differs(componentsOf(before), componentsOf(after), name))
                .toList();
    }

    private static Node.Mapping componentsOf(Node object) {
        return (Node.Mapping) ((Node.Mapping) object).get("components").orElse(Node.Mapping.of());
    }

    /** With JSON's null, which removes a prefab's component. */
    private static Optional<Node> component(Node object, String name) {
        return Optional.ofNullable(componentsOf(object).byKey().get(name)).map(Node.Entry::value);
    }

    private Node.Mapping withOlderTransform(Node.Mapping instance, String name, Optional<Node> edited, String path) {
        if (!name.equals("Transform")
                || edited.isEmpty()
                || instance.get("transform").isEmpty()) {
            throw inOlderDialect(path);
        }
        Object wanted = patcher.read(types.get(name), List.of(edited.get()), path);
        return instance.with(
                "transform", patcher.patch(instance.get("transform").orElseThrow(), wanted, path));
    }

    private static RuntimeException inOlderDialect(String path) {
        return Unwritable.because("Keel does not write components in this older dialect of Piccolo's", path);
    }

    private Node.Mapping withComponent(
            Node.Mapping owner,
            String key,
            String name,
            Optional<Node> edited,
            Optional<Asset> definition,
            String path) {
        Node.Sequence list = slotsOf(owner, key, path);
        List<Integer> own = positionsOf(name, list);
        if (edited.isEmpty()) {
            // A second one of its type, ignored so far, would take its place.
            for (int i = own.size() - 1; i >= 0; i--) {
                list = list.without(own.get(i));
            }
            return owner.with(key, list);
        }
        if (edited.get() instanceof Node.Null) {
            throw Unwritable.cannotHold("the removal of a prefab's component", path);
        }
        Type<?> type = types.find(name, found -> !found.isAbstract())
                .orElseThrow(() -> Unwritable.cannotHold("this component", path));
        Optional<Node> inherited = definition.flatMap(file -> component(documents.prefab(file, new Problems()), name));
        List<Node> layers = new ArrayList<>(inherited.stream().toList());
        layers.add(edited.get());
        Object wanted = patcher.read(type, layers, path);

        Optional<Node.Mapping> inheritedSlot = definition.flatMap(file -> {
            Node.Sequence slots = slotsOf((Node.Mapping) files.readJson(file), "components", path);
            return positionsOf(name, slots).stream().findFirst().map(at ->
                    (Node.Mapping) slots.elements().get(at));
        });
        if (own.isEmpty()) {
            // An instance's component replaces its definition's whole, so an override starts as a copy of that.
            Node.Mapping start = inheritedSlot.orElseGet(() -> newSlot(type, path));
            return owner.with(key, list.with(list.elements().size(), patcher.patchComponent(start, wanted, path)));
        }
        Node.Mapping patched =
                patcher.patchComponent((Node.Mapping) list.elements().get(own.get(0)), wanted, path);
        // A translated component has every field, so one that lacks some has had them reverted.
        boolean reverted = own.size() == 1
                && inherited
                        .filter(all -> countValues(edited.get()) < countValues(all))
                        .isPresent()
                && inheritedSlot.filter(patched::means).isPresent();
        return owner.with(key, reverted ? list.without(own.get(0)) : list.with(own.get(0), patched));
    }

    private static int countValues(Node node) {
        return node instanceof Node.Mapping fields
                ? fields.entries().stream()
                        .mapToInt(entry -> countValues(entry.value()))
                        .sum()
                : node instanceof Node.Sequence list
                        ? list.elements().stream()
                                        .mapToInt(ObjectWriter::countValues)
                                        .sum()
                                + 1
                        : 1;
    }

    private static Node.Mapping newSlot(Type<?> type, String path) {
        // Piccolo's own components are all named so, and so are those of its forks.
        if (!Vocabulary.piccoloName(type.name()).endsWith("Component")) {
            throw Unwritable.cannotHold("this component", path);
        }
        return ValuePatcher.emptySlot(type);
    }

    private static Node.Sequence slotsOf(Node.Mapping owner, String key, String path) {
        Node.Sequence list = (Node.Sequence) owner.get(key).orElse(NONE);
        if (list.elements().stream().anyMatch(Node.Text.class::isInstance)) {
            throw inOlderDialect(path);
        }
        return list;
    }

    private List<Integer> positionsOf(String name, Node.Sequence slots) {
        Translator translator = new Translator(files, types, new Problems());
        return IntStream.range(0, slots.elements().size())
                .filter(i -> translator
                        .component(slots.elements().get(i), "")
                        .filter(entry -> entry.key().equals(name))
                        .isPresent())
                .boxed()
                .toList();
    }
}
