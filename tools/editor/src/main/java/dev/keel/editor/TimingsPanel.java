package dev.keel.editor;

import dev.keel.ecs.Census;
import dev.keel.ecs.ScheduledSystem;
import dev.keel.ecs.World;
import dev.keel.inspector.SafeText;
import imgui.ImGui;
import imgui.flag.ImGuiTableColumnFlags;
import imgui.flag.ImGuiTableFlags;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** How long each system takes, and how many there are of each part. */
final class TimingsPanel {
    private static final long READING_NANOS = 500_000_000;

    private final Session session;
    private Map<ScheduledSystem, Total> totals = Map.of();
    private List<List<String>> systems = List.of();
    private List<List<String>> parts = List.of();
    private long lastReading = System.nanoTime() - READING_NANOS;

    private record Total(long runs, long nanos) {}

    TimingsPanel(Session session) {
        this.session = session;
    }

    void draw() {
        if (System.nanoTime() - lastReading >= READING_NANOS) {
            lastReading = System.nanoTime();
            readSystems(session.world());
            readParts(session.world());
        }
        float half = ImGui.getContentRegionAvailX() / 2;
        table(List.of("System", "Phase", "ms a run"), systems, half);
        ImGui.sameLine();
        table(List.of("Part", "Count", "kB"), parts, 0);
    }

    private void readSystems(World world) {
        Map<ScheduledSystem, Double> millis = new HashMap<>();
        Map<ScheduledSystem, Total> now = new HashMap<>();
        for (ScheduledSystem system : world.systems()) {
            Total before = totals.getOrDefault(system, new Total(0, 0));
            long runs = system.runs() - before.runs;
            millis.put(
                    system,
                    (runs > 0 ? (double) (system.totalNanos() - before.nanos) / runs : system.lastNanos()) / 1e6);
            now.put(system, new Total(system.runs(), system.totalNanos()));
        }
        totals = now;
        systems = millis.entrySet().stream()
                .sorted(Map.Entry.<ScheduledSystem, Double>comparingByValue().reversed())
                .map(entry -> List.of(
                        entry.getKey().name(),
                        entry.getKey().phase().name().toLowerCase(Locale.ROOT),
                        String.format(Locale.ROOT, "%.3f", entry.getValue())))
                .toList();
    }

    private void readParts(World world) {
        Census census = world.census();
        parts = Stream.concat(
                        Stream.of(row("All objects", census.entities(), census.bytes())),
                        census.parts().stream()
                                .map(share -> row(share.type().getSimpleName(), share.count(), share.bytes())))
                .toList();
    }

    private static List<String> row(String name, int count, long bytes) {
        return List.of(name, String.valueOf(count), String.valueOf((bytes + 999) / 1000));
    }

    private static void table(List<String> headings, List<List<String>> rows, float width) {
        if (ImGui.beginTable(
                headings.get(0), headings.size(), ImGuiTableFlags.RowBg | ImGuiTableFlags.ScrollY, width, 0)) {
            ImGui.tableSetupScrollFreeze(0, 1);
            headings.forEach(heading -> ImGui.tableSetupColumn(
                    heading, ImGuiTableColumnFlags.WidthStretch, heading.equals(headings.get(0)) ? 2 : 1));
            ImGui.tableHeadersRow();
            rows.stream().flatMap(List::stream).forEach(cell -> {
                ImGui.tableNextColumn();
                SafeText.text(cell);
            });
            ImGui.endTable();
        }
    }
}
