package dev.keel.gameplay.input;

import dev.keel.data.TextFiles;
import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import dev.keel.reflect.ProblemException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Input written by hand or by an {@link InputRecorder}. Installing it in a world replays it there.
 *
 * <p>Each line is a tick, counted from 1, and what happens before it: {@code 1 +forward} presses an action,
 * {@code 31 -jump} releases one, {@code 40 left=0.5} holds one part of the way, {@code 50 pointer 0.5 0.5} and {@code 50 aspect 1.6} place the pointer, and {@code 60 look 90 0} turns the view by degrees to the right and down. {@code #}
 * starts a comment. Lines may come in any order; those of one tick apply in the order written. The lines {@code seed
 * 7}, {@code dt 0.01} and {@code end 600} say how the run was made, for whoever sets up the replay.
 */
public final class InputFile implements EngineModule {
    static final String SEED = "seed";
    static final String DT = "dt";
    static final String END = "end";

    final Map<Long, List<InputEvent>> eventsByTick = new HashMap<>();

    @Nullable
    Long seed;

    @Nullable
    Float dt;

    @Nullable
    Long end;

    InputFile() {}

    /**
     * Reads a file that uses only the built-in actions.
     *
     * @throws ProblemException with every mistake in it, or the reason it cannot be read
     */
    public static InputFile read(Path file) {
        return read(file, Bindings.DEFAULT);
    }

    /** As {@link #read(Path)}, for a game with these actions. */
    public static InputFile read(Path file, Bindings bindings) {
        return parse(TextFiles.read(file, file.toString()), file.toString(), bindings);
    }

    /**
     * Reads the text of a file, which errors call {@code name}.
     *
     * @throws ProblemException with every mistake in it
     */
    public static InputFile parse(String text, String name, Bindings bindings) {
        return InputParser.parse(text, name, bindings);
    }

    /** The random seed of the run, if the file gives it. */
    public Optional<Long> seed() {
        return Optional.ofNullable(seed);
    }

    /** The fixed step of the run in seconds, if the file gives it. */
    public Optional<Float> dt() {
        return Optional.ofNullable(dt);
    }

    /** The last tick of the run, if the file gives it. */
    public Optional<Long> end() {
        return Optional.ofNullable(end);
    }

    @Override
    public void start(World world) {
        world.addSystem(
                        "input replay",
                        Phase.INPUT,
                        (ticking, unused) -> eventsByTick
                                .getOrDefault(ticking.frame() + 1L, List.of())
                                .forEach(Input.of(ticking)::feed))
                .before(InputModule.OPENING);
    }
}
