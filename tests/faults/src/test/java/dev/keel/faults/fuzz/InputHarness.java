package dev.keel.faults.fuzz;

import dev.keel.ecs.World;
import dev.keel.gameplay.input.Bindings;
import dev.keel.gameplay.input.InputFile;
import dev.keel.gameplay.input.InputModule;
import dev.keel.reflect.TypeRegistry;

/** An input file, and its first ticks. */
final class InputHarness implements Harness {
    private static final int TICKS = 5;

    private final TypeRegistry types = TypeRegistry.load(getClass().getClassLoader());

    @Override
    public void read(String input) {
        InputFile file = InputFile.parse(Latin1.text(input), "a.input", Bindings.DEFAULT);
        try (World world = new World(types)) {
            world.onProblem(Judge::inPlay);
            world.install(new InputModule(), file);
            for (int tick = 0; tick < TICKS; tick++) {
                world.step(file.dt().orElse(0.01f));
            }
        }
    }
}
