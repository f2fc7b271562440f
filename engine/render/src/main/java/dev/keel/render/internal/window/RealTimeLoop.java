package dev.keel.render.internal.window;

import dev.keel.ecs.FixedStep;
import java.util.concurrent.locks.LockSupport;

/** Ticks at a fixed rate by the wall clock, and draws as often as the display allows. */
public final class RealTimeLoop {
    /** After a longer stall the game falls behind the clock instead of rushing to catch up. */
    private static final float MOST_SECONDS_PER_FRAME = 0.25f;

    /** Without vertical sync, as in a hidden window, the loop would otherwise spin. */
    private static final long SHORTEST_FRAME_NANOS = 1_000_000_000 / 360;

    private final Display display;
    private final Seat seat;
    private final Presenter presenter;

    public RealTimeLoop(Display display, Seat seat, Presenter presenter) {
        this.display = display;
        this.seat = seat;
        this.presenter = presenter;
    }

    public void run(float dt, long tickLimit, Runnable tick) {
        FixedStep clock = new FixedStep(dt, (int) Math.ceil(MOST_SECONDS_PER_FRAME / dt));
        // The first frame loads files and compiles shaders, which must not count as time played.
        presenter.present(1, 0);
        long ticksLeft = tickLimit;
        long frameStart = System.nanoTime();
        while (ticksLeft > 0 && !seat.screen().isQuitting() && display.poll()) {
            display.follow(seat.screen().settings());
            seat.pollControls();
            long now = System.nanoTime();
            double elapsed = (now - frameStart) / 1e9;
            frameStart = now;
            for (long due = Math.min(clock.advance(elapsed), ticksLeft);
                    due > 0 && !seat.screen().isQuitting();
                    due--, ticksLeft--) {
                if (due == 1) {
                    presenter.beforeTick();
                }
                tick.run();
                seat.followSounds();
            }
            presenter.present(clock.alpha(), (float) elapsed);
            LockSupport.parkNanos(frameStart + SHORTEST_FRAME_NANOS - System.nanoTime());
        }
    }
}
