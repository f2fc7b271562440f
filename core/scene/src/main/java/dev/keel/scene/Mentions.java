package dev.keel.scene;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.data.References;
import dev.keel.data.ValueReader;
import dev.keel.ecs.Entity;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Signal;
import dev.keel.reflect.ValueType;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the references to objects in what one file says of one object, by reading it as the loader does. So it finds
 * them wherever they can be: in lists, keys of maps, random picks and signals.
 */
final class Mentions implements References {
    static final Entity STAND_IN = new Entity(-1, 0, -1);

    /**
     * One reference.
     *
     * @param text the very string of its node, which tells it from equal text that is no reference
     * @param method what follows the address of a signal's listener
     */
    record Mention(String text, Address address, EditedObject target, String method) {
        /** The objects whose names it depends on. */
        List<EditedObject> named() {
            return target.lineage().limit(address.names().size()).toList();
        }
    }

    private final Project project;
    private final EditedObject fileRoot;
    private final IdScope ids;
    private final SceneReferences references;
    private final List<Mention> found = new ArrayList<>();
    private String text = "";
    private String method = "";

    /** For text that a file with this root and these ids has. */
    Mentions(Project project, EditedObject fileRoot, IdScope ids) {
        this.project = project;
        this.fileRoot = fileRoot;
        this.ids = ids;
        references = new SceneReferences(null, project.types(), project.files(), this::note);
    }

    static Mentions in(Project project, EditedObject object, PartPlan.Layer layer) {
        return new Mentions(project, object.ancestor(layer.depth()), layer.ids());
    }

    /** It draws nothing, and the objects in what it reads are stand-ins. */
    ValueReader reader(Problems problems) {
        return new ValueReader(project.types(), this, problems).checkingDraws(() -> {});
    }

    List<Mention> found() {
        return found;
    }

    /** A node that was read, or any part of one, with a new address in each of its references. */
    Node readdress(Node node, Function<EditedObject, String> addresses) {
        return readdress(node, mention -> true, addresses);
    }

    /** The same for only some of its references. */
    Node readdress(Node node, Predicate<Mention> which, Function<EditedObject, String> addresses) {
        IdentityHashMap<String, Mention> byText = new IdentityHashMap<>();
        found.stream().filter(which).forEach(mention -> byText.put(mention.text(), mention));
        return mapTexts(node, old -> {
            Mention mention = byText.get(old);
            return mention == null ? old : addresses.apply(mention.target()) + mention.method();
        });
    }

    /** A node that was read, with null for some of its references; one that cannot be null leaves its list or map. */
    Node without(Node node, ValueType type, Predicate<Mention> which) {
        IdentityHashMap<String, Location> going = new IdentityHashMap<>();
        found.stream()
                .filter(which)
                .forEach(mention -> going.put(mention.text(), Location.of("reference " + going.size())));
        // Only the reader knows which mappings are structs, so it is asked where it refuses a null.
        Problems refusals = new Problems();
        new Mentions(project, fileRoot, ids).reader(refusals).read(without(node, going, Set.of()), type, null, "");
        return without(
                node,
                going,
                refusals.list().stream()
                        .map(Problem::location)
                        .filter(Objects::nonNull)
                        .collect(Collectors.toSet()));
    }

    private static Node without(Node node, IdentityHashMap<String, Location> going, Set<Location> refused) {
        Function<Node, Optional<Location>> mark =
                child -> Optional.ofNullable(child instanceof Node.Text text ? going.get(text.value()) : null);
        if (node instanceof Node.Mapping mapping) {
            return Node.Mapping.of(
                    mapping.entries().stream()
                            .filter(entry -> !going.containsKey(entry.key())
                                    && mark.apply(entry.value())
                                            .filter(refused::contains)
                                            .isEmpty())
                            .map(entry -> new Node.Entry(
                                    entry.key(), without(entry.value(), going, refused), entry.location()))
                            .toList(),
                    node.location());
        } else if (node instanceof Node.Sequence list) {
            return new Node.Sequence(
                    list.elements().stream()
                            .filter(element -> mark.apply(element).isEmpty())
                            .map(element -> without(element, going, refused))
                            .toList(),
                    node.location());
        }
        return mark.apply(node).<Node>map(Node.Null::new).orElse(node);
    }

    static Node mapTexts(Node node, UnaryOperator<String> change) {
        if (node instanceof Node.Mapping mapping) {
            return Node.Mapping.of(
                    mapping.entries().stream()
                            .map(entry -> new Node.Entry(
                                    change.apply(entry.key()), mapTexts(entry.value(), change), entry.location()))
                            .toList(),
                    node.location());
        } else if (node instanceof Node.Sequence list) {
            return new Node.Sequence(
                    list.elements().stream()
                            .map(element -> mapTexts(element, change))
                            .toList(),
                    node.location());
        }
        return node instanceof Node.Text text ? new Node.Text(change.apply(text.value()), node.location()) : node;
    }

    /** As in a {@link Link}, names that the file lacks are looked for from the top of the scene. */
    private Entity note(Address address, @Nullable Class<?> part, Consumer<Problem> warnings) {
        if (!address.isEmpty()) {
            boolean inFile = !address.ids().isEmpty()
                    || fileRoot.positionOf(address.names().get(0)) >= 0;
            EditedObject target = address.follow(inFile ? fileRoot : fileRoot.root(), ids, warnings);
            if (target != null) {
                found.add(new Mention(text, address, target, method));
                if (part != null && !target.has(part)) {
                    warnings.accept(SceneReferences.lacks(address, part));
                }
            }
        }
        return STAND_IN;
    }

    @Override
    public @Nullable Object resolve(Class<?> kind, String text, Consumer<Problem> problems) {
        this.text = text;
        method = "";
        return references.resolve(kind, text, problems);
    }

    @Override
    public Signal.@Nullable Listener<Object> listener(ValueType signal, String text, Consumer<Problem> problems) {
        this.text = text;
        method = "/" + Address.parseWithPart(text).member();
        return references.listener(signal, text, problems);
    }

    @Override
    public Optional<String> nameOf(Object reference) {
        return references.nameOf(reference);
    }
}
