package dev.keel.gameplay.input;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.data.References;
import dev.keel.data.ValueReader;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Type;
import dev.keel.scene.Project;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads the {@code "input"} of a project's settings. */
final class InputSettings {
    private static final String KEY = "input";
    private static final String ACTIONS = "actions";
    private static final String AXES = "axes";
    private static final String NEGATIVE = "negative";
    private static final String POSITIVE = "positive";

    /** Each addition copies the bindings, and each key press goes through them. */
    private static final int MAX_NAMES = 1000;

    private final Problems problems;
    private Bindings bindings = Bindings.DEFAULT;
    private Sensitivity sensitivity = new Sensitivity();

    private InputSettings(Problems problems) {
        this.problems = problems;
    }

    static InputSettings read(Project project, Problems problems) {
        InputSettings settings = new InputSettings(problems);
        project.settings()
                .get(KEY)
                .flatMap(node -> problems.mapping(node, KEY))
                .ifPresent(input -> settings.read(input, new ValueReader(project.types(), References.NONE, problems)));
        return settings;
    }

    Bindings bindings() {
        return bindings;
    }

    Sensitivity sensitivity() {
        return sensitivity;
    }

    private void read(Node.Mapping input, ValueReader reader) {
        problems.warnOfUnknownKeys(input, List.of(ACTIONS, AXES, "sensitivity"), KEY);
        entries(input, ACTIONS).forEach(this::readAction);
        entries(input, AXES).forEach(this::readAxis);
        sensitivity = input.get("sensitivity")
                .flatMap(node -> reader.read(node, Type.of(Sensitivity.class), KEY + ".sensitivity"))
                .orElse(sensitivity);
    }

    private Collection<Node.Entry> entries(Node.Mapping input, String key) {
        String path = KEY + "." + key;
        Node.Mapping named =
                input.get(key).flatMap(node -> problems.mapping(node, path)).orElseGet(Node.Mapping::of);
        if (named.entries().size() > MAX_NAMES) {
            problems.accept(Problem.error("a game has at most " + MAX_NAMES + " " + key)
                    .at(named.location())
                    .in(path));
            return List.of();
        }
        return named.entries();
    }

    private void readAction(Node.Entry action) {
        String path = KEY + "." + ACTIONS + "." + action.key();
        List<String> controls = new ArrayList<>();
        for (Node each : action.value() instanceof Node.Text one
                ? List.<Node>of(one)
                : problems.elements(action.value(), path)) {
            problems.text(each, path)
                    .flatMap(name -> attempt(name, path, () -> Control.named(name.value())))
                    .ifPresent(control -> controls.add(control.toString()));
        }
        bindings = attempt(
                        keyOf(action), path, () -> bindings.withAction(action.key(), controls.toArray(String[]::new)))
                .orElse(bindings);
    }

    private void readAxis(Node.Entry axis) {
        String path = KEY + "." + AXES + "." + axis.key();
        problems.mapping(axis.value(), path).ifPresent(ends -> {
            problems.warnOfUnknownKeys(ends, List.of(NEGATIVE, POSITIVE), path);
            Optional<String> negative = readEnd(ends, NEGATIVE, path);
            Optional<String> positive = readEnd(ends, POSITIVE, path);
            if (negative.isPresent() && positive.isPresent()) {
                bindings = attempt(
                                keyOf(axis), path, () -> bindings.withAxis(axis.key(), negative.get(), positive.get()))
                        .orElse(bindings);
            }
        });
    }

    private Optional<String> readEnd(Node.Mapping ends, String end, String axisPath) {
        if (ends.get(end).isEmpty()) {
            problems.accept(Problem.error("the axis has no \"" + end + "\" action")
                    .at(ends.location())
                    .in(axisPath)
                    .withFix("write it like {\"negative\": \"left\", \"positive\": \"right\"}"));
        }
        String path = axisPath + "." + end;
        return ends.get(end)
                .flatMap(node -> problems.text(node, path))
                .flatMap(name -> attempt(name, path, () -> bindings.action(name.value())));
    }

    private static Node keyOf(Node.Entry entry) {
        return new Node.Text(entry.key(), entry.location());
    }

    private <T> Optional<T> attempt(Node source, String path, Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (PathException refusal) {
            problems.accept(refusal.problem().at(source.location()).in(path));
            return Optional.empty();
        }
    }
}
