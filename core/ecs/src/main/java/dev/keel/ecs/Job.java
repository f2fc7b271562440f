package dev.keel.ecs;

import dev.keel.ecs.internal.loop.Task;
import dev.keel.ecs.internal.loop.Tasks;
import org.jspecify.annotations.Nullable;

/**
 * A loop that runs in the background, after the earlier jobs that write what it uses or use what it writes. Any use of
 * the world that conflicts with it waits for it, so the game never sees it half done.
 *
 * <pre>{@code
 * @Component class Heat { float degrees = 80; }
 * World world = new World();
 * Entity kettle = world.spawn(new Heat());
 * Job cooling = world.schedule((Heat heat) -> heat.degrees /= 2);
 * assert world.read(kettle, Heat.class).degrees == 40;
 * cooling.await();
 * }</pre>
 */
public final class Job {
    private final Tasks tasks;
    private final @Nullable Task task;

    Job(Tasks tasks, @Nullable Task task) {
        this.tasks = tasks;
        this.task = task;
    }

    /**
     * Waits for the job, carries out its {@link Commands}, and throws what its body threw. The end of a tick does this
     * for every job that is left.
     */
    public void await() {
        if (task != null) {
            tasks.await(task);
        }
    }

    /** Whether {@link #await} would not have to wait. This depends on timing, so keep it out of the game's rules. */
    public boolean isDone() {
        return task == null || task.isDone();
    }
}
