package dev.keel.piccolo;

import static dev.keel.piccolo.ObjectWriter.differs;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.reflect.Location;
import dev.keel.reflect.ObjectName;
import dev.keel.reflect.PropertyPath;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.scene.Asset;
import dev.keel.scene.ProjectFiles;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Carries one edit of a Keel scene into the level that it was translated from. An object is known by its location. */
final class LevelWriter {
    private static final Node.Mapping EMPTY = Node.Mapping.of();

    private final ProjectFiles files;
    private final TypeRegistry types;
    private final ValuePatcher patcher;
    private final ObjectWriter objects;
    private final Asset file;
    private final Node.Mapping before;
    private final Node.Mapping after;
    private Node.Mapping level;

    LevelWriter(PiccoloDocuments documents, ProjectFiles files, TypeRegistry types, Asset file, Node.Mapping edited) {
        this.files = files;
        this.types = types;
        this.file = file;
        patcher = new ValuePatcher(files, types);
        objects = new ObjectWriter(documents, files, types);
        before = (Node.Mapping) documents.scene(file, new Problems());
        after = edited;
        level = (Node.Mapping) files.readJson(file);
    }

    /** The level, and the rendering file if the light has changed. */
    Map<Asset, Node> write(Asset rendering) {
        if (!(after.get("up").orElse(null) instanceof Node.Text up && up.value().equalsIgnoreCase("z"))) {
            throw Unwritable.cannotHold("any axis but z", "Stage.up");
        }
        if (differs(before, after, "gravity")) {
            writeGravity();
        }
        Map<Asset, Node> changed = new LinkedHashMap<>();
        lighting(rendering).ifPresent(root -> changed.put(rendering, root));
        List<Node.Mapping> written = writeObjects();
        writePlayer(written);
        changed.put(file, level);
        return changed;
    }

    private void writeGravity() {
        // What is left once every override is reverted is the format's own default.
        List<Node> layers = Stream.concat(Stream.of(PiccoloDocuments.STOCK_GRAVITY), after.get("gravity").stream())
                .toList();
        Vector3f gravity = (Vector3f) patcher.read(Type.of(Vector3f.class), layers, "Stage.gravity");
        Node old = level.get("gravity").orElse(EMPTY);
        if (!(old instanceof Node.Numeral)) {
            level = level.with("gravity", patcher.patchVector(old, gravity, new Vector3f(0, 0, -9.8f)));
        } else if (gravity.x == 0 && gravity.y == 0) {
            level = level.with("gravity", ValuePatcher.number(0 - gravity.z));
        } else {
            throw Unwritable.because("in this older dialect of Piccolo's, gravity is vertical", "Stage.gravity");
        }
    }

    private Optional<Node> lighting(Asset rendering) {
        Node.Mapping old = (Node.Mapping) before.get("singletons").orElse(EMPTY);
        Node.Mapping now = (Node.Mapping) after.get("singletons").orElse(EMPTY);
        Optional<Node> written = Optional.empty();
        for (String name : Stream.concat(old.byKey().keySet().stream(), now.byKey().keySet().stream())
                .distinct()
                .filter(name -> differs(old, now, name))
                .toList()) {
            if (!name.equals("Lighting")
                    || old.get(name).isEmpty()
                    || now.get(name).isEmpty()) {
                throw Unwritable.cannotHold("this singleton", name);
            }
            Object wanted = patcher.read(types.get(name), List.of(now.get(name).orElseThrow()), name);
            written = Optional.of(patcher.patch(files.readJson(rendering), wanted, name));
        }
        return written;
    }

    /** Returns the instances of the edited scene's objects, in its order. */
    private List<Node.Mapping> writeObjects() {
        Map<@Nullable Location, Node.Mapping> old = byLocation(objectsOf(before));
        Map<@Nullable Location, Node.Mapping> now = byLocation(objectsOf(after));
        Map<@Nullable Location, Node.Mapping> sources = byLocation(objectsOf(level));
        List<Node.Mapping> written = new ArrayList<>();
        for (Node.Mapping object : objectsOf(after)) {
            Node.Mapping was = old.get(object.location());
            Node.Mapping source = sources.getOrDefault(object.location(), EMPTY);
            written.add(
                    was == null
                            ? placed(objects.instance(EMPTY, EMPTY, object))
                            : was.means(object) ? source : objects.instance(source, was, object));
        }
        // Those that Keel left out keep their places, and the others fill the rest in their new order.
        List<Node> instances = new ArrayList<>();
        int next = 0;
        for (Node.Mapping source : objectsOf(level)) {
            if (!old.containsKey(source.location())) {
                instances.add(source);
            } else if (now.containsKey(source.location())) {
                instances.add(written.get(next++));
            }
        }
        instances.addAll(written.subList(next, written.size()));
        if (differs(before, after, "objects")) {
            level = level.with(
                    "objects",
                    new Node.Sequence(
                            instances, level.get("objects").map(Node::location).orElse(null)));
        }
        return written;
    }

    /** So that the next edit can tell a new instance from the others. */
    private Node.Mapping placed(Node.Mapping instance) {
        return new Node.Mapping(instance.byKey(), Location.of(file.path()));
    }

    private void writePlayer(List<Node.Mapping> written) {
        int player = positionOfPlayer(after);
        if (player < 0 && !differs(before, after, "player")) {
            return;
        }
        if (level.get("character_index").isPresent()
                && level.get("character_name").isEmpty()) {
            level = level.with(
                    "character_index",
                    ValuePatcher.number(player < 0 ? -1 : objectsOf(level).indexOf(written.get(player))));
            return;
        }
        String name = player < 0 ? "" : nameOf(written.get(player));
        if (player >= 0
                && (name.isEmpty()
                        || written.subList(0, player).stream()
                                .map(LevelWriter::nameOf)
                                .anyMatch(name::equals))) {
            throw Unwritable.cannotHold("a player that is not the first object with its name", "Stage.player");
        }
        level = level.with("character_name", new Node.Text(name, null));
    }

    private static int positionOfPlayer(Node.Mapping scene) {
        if (!(scene.get("player").orElse(null) instanceof Node.Text player)
                || player.value().isEmpty()) {
            return -1;
        }
        List<Node.Mapping> all = objectsOf(scene);
        ObjectName wanted = PropertyPath.parseObjects(player.value()).get(0);
        int namesakes = 0;
        for (int i = 0; i < all.size(); i++) {
            boolean found = player.value().startsWith("@")
                    ? all.get(i).get("id").orElse(null) instanceof Node.Text id
                            && player.value().equals("@" + id.value())
                    : nameOf(all.get(i)).equals(wanted.name()) && namesakes++ == wanted.index();
            if (found) {
                return i;
            }
        }
        return -1;
    }

    private static String nameOf(Node.Mapping object) {
        return object.get("name").orElse(null) instanceof Node.Text name ? name.value() : "";
    }

    private static List<Node.Mapping> objectsOf(Node.Mapping document) {
        return document.get("objects").stream()
                .flatMap(list -> ((Node.Sequence) list).elements().stream())
                .map(Node.Mapping.class::cast)
                .toList();
    }

    @SuppressWarnings("IdentityHashMapUsage") // New instances have equal locations.
    private static Map<@Nullable Location, Node.Mapping> byLocation(List<Node.Mapping> objects) {
        Map<@Nullable Location, Node.Mapping> found = new IdentityHashMap<>();
        objects.forEach(object -> found.put(object.location(), object));
        return found;
    }
}
