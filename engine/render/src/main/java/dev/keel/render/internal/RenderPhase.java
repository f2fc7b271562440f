package dev.keel.render.internal;

import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import dev.keel.ecs.WorldSystem;
import org.jspecify.annotations.Nullable;

/** A world keeps its systems for life, so it gets this one, which each painter borrows for a frame at a time. */
final class RenderPhase implements WorldSystem {
    private @Nullable Runnable job;

    static RenderPhase of(World world) {
        return world.findSingleton(RenderPhase.class).orElseGet(() -> {
            RenderPhase system = new RenderPhase();
            world.setSingleton(system);
            world.addSystem("keel.render", Phase.RENDER, system).last();
            return system;
        });
    }

    /** Runs the world's render phase, with a job as its last system. */
    void run(World world, float dt, float alpha, Runnable lastJob) {
        job = lastJob;
        try {
            world.render(dt, alpha);
        } finally {
            job = null;
        }
    }

    @Override
    public void run(World world, float dt) {
        if (job != null) {
            job.run();
        }
    }
}
