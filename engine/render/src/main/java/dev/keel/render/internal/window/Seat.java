package dev.keel.render.internal.window;

import dev.keel.ecs.World;
import dev.keel.gameplay.input.Screen;
import dev.keel.render.internal.sound.Playback;

/** The player's place at a window: the world that the controls feed and that is heard. */
public final class Seat implements AutoCloseable {
    private final Display display;
    private World world;
    private Controls controls;
    private Playback sound;

    public Seat(World world, Display display) {
        this.display = display;
        this.world = world;
        controls = new Controls(world, display);
        sound = new Playback(world);
    }

    public void turnTo(World next) {
        close();
        world = next;
        controls = new Controls(next, display);
        sound = new Playback(next);
    }

    Screen screen() {
        return Screen.of(world);
    }

    void pollControls() {
        controls.poll();
    }

    void followSounds() {
        sound.follow();
    }

    @Override
    public void close() {
        try {
            sound.close();
        } finally {
            controls.close();
        }
    }
}
