package dev.keel.gameplay;

import dev.keel.data.TextFiles;
import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import dev.keel.reflect.ProblemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Recorded input. Installing it in a world replays it there.
 *
 * <p>Each line is a tick, counted from 1, and what happens before it: {@code 1 +forward} presses an action,
 * {@code 31 -jump} releases one, and {@code 60 look 90 0} turns the view by degrees to the right and down. {@code #}
 * starts a comment. Lines may come in any order; those of one tick apply in the order written.
 */
public final class InputFile implements EngineModule {
    private final Map<Long, List<Consumer<Input>>> eventsByTick;

    private InputFile(Map<Long, List<Consumer<Input>>> eventsByTick) {
        this.eventsByTick = eventsByTick;
    }

    /**
     * Reads a file.
     *
     * @throws ProblemException with every mistake in it, or the reason it cannot be read
     */
    public static InputFile read(Path file) {
        return parse(TextFiles.read(file, file.toString()), file.toString());
    }

    /**
     * Reads the text of a file, which errors call {@code name}.
     *
     * @throws ProblemException with every mistake in it
     */
    public static InputFile parse(String text, String name) {
        return new InputFile(InputParser.parse(text, name));
    }

    @Override
    public List<Class<? extends EngineModule>> dependencies() {
        return List.of(GameplayModule.class);
    }

    @Override
    public void start(World world) {
        world.addSystem("input replay", Phase.INPUT, (ticking, dt) -> {
            for (Consumer<Input> event : eventsByTick.getOrDefault(ticking.frame() + 1L, List.of())) {
                event.accept(Input.of(ticking));
            }
        });
    }
}
