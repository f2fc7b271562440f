package dev.keel.render.internal.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Phase;
import dev.keel.ecs.ScheduledSystem;
import dev.keel.ecs.World;
import dev.keel.render.internal.debug.Timings.Row;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class TimingsTest {
    @Test
    void aReadingCoversWhatHasHappenedSinceTheLast() {
        World world = new World();
        ScheduledSystem early = world.addSystem("early", Phase.UPDATE, (unused, dt) -> {});
        Timings timings = new Timings(world);
        world.step(1);
        timings.noteFrame(1);
        assertThat(timings.read(0)).extracting(Row::label).contains("early");

        early.setEnabled(false);
        ScheduledSystem late = world.addSystem("late", Phase.LATE, (unused, dt) -> {});
        world.step(1);
        world.step(1);
        timings.noteFrame(0.01f);
        timings.noteFrame(0.03f);

        assertThat(timings.read(7))
                .startsWith(
                        new Row("50", "frames a second"),
                        new Row("20.00 ms", "frame"),
                        new Row("30.00 ms", "longest frame"),
                        new Row("7", "draw calls"))
                .contains(new Row(String.format(Locale.ROOT, "%.2f ms", late.totalNanos() / 2.0 / 1e6), "late"))
                .extracting(Row::label)
                .contains("tick")
                .doesNotContain("early");
    }
}
