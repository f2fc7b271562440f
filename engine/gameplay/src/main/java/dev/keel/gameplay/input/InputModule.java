package dev.keel.gameplay.input;

import dev.keel.data.Problems;
import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import dev.keel.scene.Project;

/**
 * Offers {@link Input} and {@link Screen}, set up as the world's project says. {@code GameplayModule} installs it; a
 * game without that module can install it alone.
 */
public final class InputModule implements EngineModule {
    static final String OPENING = "input";

    public InputModule() {}

    /** Throws {@link dev.keel.reflect.ProblemException} if the project's input or window settings have an error. */
    @Override
    public void start(World world) {
        // Made now, so that they are the module's, and a restore never takes them from a window that uses them.
        Input input = Input.of(world);
        Screen screen = Screen.of(world);
        Project.of(world).ifPresent(project -> {
            Problems problems = new Problems();
            InputSettings settings = InputSettings.read(project, problems);
            WindowSettings window = WindowSettings.of(project, problems);
            problems.throwIfErrors();
            problems.list().forEach(world::report);
            input.use(settings.bindings());
            input.sensitivity = settings.sensitivity();
            input.aspect = (float) window.width / window.height;
            screen.use(window);
        });
        world.addSystem(OPENING, Phase.INPUT, (unused, dt) -> input.openTick(dt));
        world.addSystem("input deadline", Phase.PHYSICS, (unused, dt) -> input.closeTick())
                .on(null)
                .first();
    }

    @Override
    public void restored(World world) {
        Input.of(world).restored();
    }
}
