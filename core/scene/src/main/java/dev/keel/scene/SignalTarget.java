package dev.keel.scene;

import static java.util.stream.Collectors.joining;

import dev.keel.reflect.Accessor;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.PropertyPath;
import dev.keel.reflect.Step;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import java.util.Optional;
import java.util.function.Consumer;

/** A method that a file connects a signal to, by its path inside a part. */
record SignalTarget(Class<?> part, String method) {
    /**
     * Empty, after a warning, if this program has no such part or member.
     *
     * @throws PathException if the member cannot hear the signal
     */
    static Optional<SignalTarget> find(
            TypeRegistry types, PropertyPath path, ValueType signal, Consumer<Problem> warnings) {
        if (path.members().isEmpty()) {
            throw new PathException(Problem.error("this names no method")
                    .withFix("write an object, a component and a method, like \"@lamp/Light.toggle\""));
        }
        Accessor accessor;
        try {
            Type<?> part = ScenePaths.partType(types, path.part());
            accessor = Accessor.of(part, path.members());
        } catch (PathException unknown) {
            warnings.accept(Problem.warning(
                            "this is not connected: " + unknown.problem().cause())
                    .withFix(unknown.problem().fix()));
            return Optional.empty();
        }
        if (!accessor.isMethod()) {
            throw new PathException(
                    Problem.error(path + " is not a method").withFix("name one that is marked @Expose"));
        } else if (accessor.methods().stream().noneMatch(overload -> overload.canHear(signal))) {
            throw new PathException(Problem.error(path + " cannot hear a " + signal)
                    .withFix("name a method that takes nothing"
                            + (signal.contents().isEmpty() ? "" : ", or one " + signal.element())));
        }
        String members = path.members().stream().map(Step::toString).collect(joining());
        return Optional.of(new SignalTarget(accessor.root().javaClass(), members.substring(1)));
    }
}
