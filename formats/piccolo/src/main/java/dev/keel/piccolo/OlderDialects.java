package dev.keel.piccolo;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.reflect.ObjectName;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.ProjectFiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Rewrites what Piccolo saved before mid-2022 into what it saves now, so that the rest reads one dialect. */
final class OlderDialects {
    private OlderDialects() {}

    /** In those days a character landed on z = 0 whether or not a body was there. */
    static boolean mayLackFloorBodies(Node.Mapping level) {
        return level.get("gravity").orElse(null) instanceof Node.Numeral
                || level.get("character_index").isPresent();
    }

    /** The path of the object at {@code character_index}, which counts those that were left out too. */
    static Optional<Node> player(Node index, List<Optional<Node>> instances, Problems problems) {
        if (!(index instanceof Node.Numeral numeral) || Double.parseDouble(numeral.spelling()) % 1 != 0) {
            problems.mismatch(index, "a whole number", "character_index");
            return Optional.empty();
        }
        int position = (int) Double.parseDouble(numeral.spelling());
        if (position >= instances.size()) {
            problems.accept(
                    Problem.warning("the level has only " + instances.size() + " objects, so none is the player")
                            .at(index.location())
                            .in("character_index"));
        }
        if (position < 0
                || position >= instances.size()
                || instances.get(position).isEmpty()) {
            return Optional.empty();
        }
        List<String> names = instances.subList(0, position + 1).stream()
                .flatMap(Optional::stream)
                .map(object ->
                        ((Node.Mapping) object).get("name").orElse(null) instanceof Node.Text text ? text.value() : "")
                .toList();
        String name = names.get(names.size() - 1);
        return Optional.of(new Node.Text(
                new ObjectName(name, Collections.frequency(names, name) - 1).toString(), index.location()));
    }

    static boolean isOlderInstance(Node.Mapping instance) {
        return instance.get("instanced_components").isEmpty()
                && (instance.get("transform").isPresent()
                        || instance.get("instance_components").isPresent());
    }

    /** An instance had its transform apart from its components. Beside the present list, that key is only stale. */
    static Node.Mapping instance(Node.Mapping instance, Problems problems) {
        if (instance.get("instanced_components").isPresent()) {
            return instance;
        }
        List<Node> components = new ArrayList<>();
        instance.get("transform")
                .ifPresent(transform ->
                        components.add(wrapped(new Node.Text("TransformComponent", transform.location()), transform)));
        instance.get("instance_components")
                .ifPresent(list -> components.addAll(problems.elements(list, "instance_components")));
        Map<String, Node.Entry> entries = new LinkedHashMap<>(instance.byKey());
        entries.keySet().removeAll(List.of("transform", "instance_components"));
        entries.put(
                "instanced_components", new Node.Entry("instanced_components", new Node.Sequence(components, null)));
        return new Node.Mapping(entries, instance.location());
    }

    /** A component was the URL of a file, which named its type and the URL of its content. */
    static Optional<Node> component(Node element, ProjectFiles files, Problems problems) {
        if (!(element instanceof Node.Text url)) {
            return Optional.of(element);
        }
        return read(Urls.local(url, files), files, problems).flatMap(link -> {
            problems.warnOfUnknownKeys(link, List.of("type_name", "component"), "");
            Optional<Node.Text> type = link.get("type_name").flatMap(node -> problems.text(node, "type_name"));
            if (type.isEmpty()) {
                problems.accept(
                        Problem.error("a component file needs a \"type_name\"").at(link.location()));
                return Optional.empty();
            }
            return Urls.get(link, "component", files, problems)
                    .map(content -> read(content, files, problems))
                    .orElse(Optional.of(Node.Mapping.of()))
                    .map(content -> type.get().value().equals("MotorComponent") ? withSpeedRatios(content) : content)
                    .map(content -> wrapped(type.get(), withBoxShapes(content)));
        });
    }

    private static Optional<Node.Mapping> read(Node.Text url, ProjectFiles files, Problems problems) {
        Asset file = new Asset(url.value());
        if (!files.has(file)) {
            problems.accept(files.whyMissing(file).at(url.location()));
            return Optional.empty();
        }
        try {
            return problems.mapping(files.readJson(file), "");
        } catch (ProblemException e) {
            e.problems().forEach(problems);
            return Optional.empty();
        }
    }

    private static Node wrapped(Node.Text type, Node content) {
        Node context = Vocabulary.wrapperOf(type.value())
                .<Node>map(wrapper -> Node.Mapping.of(List.of(new Node.Entry(wrapper, content)), content.location()))
                .orElse(content);
        return slot(type, context);
    }

    private static Node slot(Node.Text type, Node context) {
        return Node.Mapping.of(
                List.of(new Node.Entry(Vocabulary.TYPE_NAME, type), new Node.Entry(Vocabulary.CONTEXT, context)),
                type.location());
    }

    /** The first motors had no ratios and were at full speed at once; with today's zeros they would never move. */
    private static Node.Mapping withSpeedRatios(Node.Mapping content) {
        if (content.get("move_speed").isEmpty()
                || content.get("max_move_speed_ratio").isPresent()) {
            return content;
        }
        List<Node.Entry> entries = new ArrayList<>(List.of(
                new Node.Entry("max_move_speed_ratio", new Node.Numeral("1", null)),
                new Node.Entry("max_sprint_speed_ratio", new Node.Numeral("1", null)),
                new Node.Entry("move_acceleration", new Node.Numeral("1000", null))));
        entries.addAll(content.entries());
        return Node.Mapping.of(entries, content.location());
    }

    /** The first shapes were slots that held a box and its place together. */
    private static Node.Mapping withBoxShapes(Node.Mapping content) {
        if (!(content.get("shapes").orElse(null) instanceof Node.Sequence shapes)) {
            return content;
        }
        List<Node.Entry> entries = new ArrayList<>(content.entries());
        entries.add(new Node.Entry(
                "shapes",
                new Node.Sequence(
                        shapes.elements().stream().map(OlderDialects::shape).toList(), shapes.location())));
        return Node.Mapping.of(entries, content.location());
    }

    private static Node shape(Node shape) {
        if (!(shape instanceof Node.Mapping slot
                && slot.get(Vocabulary.TYPE_NAME).orElse(null) instanceof Node.Text type
                && type.value().equals("RigidBodyBoxShape")
                && slot.get(Vocabulary.CONTEXT).orElse(null) instanceof Node.Mapping context)) {
            return shape;
        }
        Map<String, Node.Entry> box = new LinkedHashMap<>(context.byKey());
        List<Node.Entry> entries = new ArrayList<>();
        Optional.ofNullable(box.remove("local_transform"))
                .ifPresent(entry -> entries.add(new Node.Entry(entry.key(), withPosition(entry.value()))));
        entries.add(new Node.Entry(
                "geometry", slot(new Node.Text("Box", type.location()), new Node.Mapping(box, context.location()))));
        return Node.Mapping.of(entries, shape.location());
    }

    private static Node withPosition(Node transform) {
        if (!(transform instanceof Node.Mapping fields)) {
            return transform;
        }
        return Node.Mapping.of(
                fields.entries().stream()
                        .map(entry ->
                                entry.key().equals("translation") ? new Node.Entry("position", entry.value()) : entry)
                        .toList(),
                fields.location());
    }
}
