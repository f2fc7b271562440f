package dev.keel.render.internal.debug;

import dev.keel.ecs.Phase;
import dev.keel.ecs.ScheduledSystem;
import dev.keel.ecs.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Sums up frames and systems, from one reading to the next. */
final class Timings {
    record Row(String figure, String label) {}

    private record Total(long runs, long nanos) {}

    private record Mean(String system, double nanos) {}

    private static final int MOST_SYSTEMS = 10;

    private final World world;
    private Map<ScheduledSystem, Total> totals = Map.of();
    private int frames;
    private float seconds;
    private float longest;

    Timings(World world) {
        this.world = world;
    }

    /** A screenshot, whose dt is 0, is not counted. */
    void noteFrame(float dt) {
        frames += dt > 0 ? 1 : 0;
        seconds += dt;
        longest = Math.max(longest, dt);
    }

    /** Since the last reading. */
    float seconds() {
        return seconds;
    }

    List<Row> read(long drawCalls) {
        List<Row> rows = new ArrayList<>();
        if (frames > 0) {
            rows.add(new Row(String.valueOf(Math.round(frames / seconds)), "frames a second"));
            rows.add(new Row(millis(1e9 * seconds / frames), "frame"));
            rows.add(new Row(millis(1e9 * longest), "longest frame"));
            rows.add(new Row(String.valueOf(drawCalls), "draw calls"));
        }
        frames = 0;
        seconds = 0;
        longest = 0;
        readSystems(rows);
        return rows;
    }

    private void readSystems(List<Row> rows) {
        Map<ScheduledSystem, Total> now = new HashMap<>();
        List<Mean> means = new ArrayList<>();
        long ticks = 0;
        long tickNanos = 0;
        for (ScheduledSystem system : world.systems()) {
            Total before = totals.getOrDefault(system, new Total(0, 0));
            long runs = system.runs() - before.runs;
            long nanos = system.totalNanos() - before.nanos;
            now.put(system, new Total(system.runs(), system.totalNanos()));
            if (runs > 0) {
                means.add(new Mean(system.name(), (double) nanos / runs));
            }
            if (system.phase() != Phase.RENDER) {
                ticks = Math.max(ticks, runs);
                tickNanos += nanos;
            }
        }
        totals = now;
        if (ticks > 0) {
            rows.add(new Row(millis((double) tickNanos / ticks), "tick"));
        }
        rows.add(new Row("", ""));
        means.stream()
                .sorted(Comparator.comparingDouble(Mean::nanos).reversed())
                .limit(MOST_SYSTEMS)
                .forEach(mean -> rows.add(new Row(millis(mean.nanos), mean.system.replaceAll("\\R", " "))));
    }

    private static String millis(double nanos) {
        return String.format(Locale.ROOT, "%.2f ms", nanos / 1e6);
    }
}
