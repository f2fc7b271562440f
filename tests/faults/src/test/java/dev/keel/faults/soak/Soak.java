package dev.keel.faults.soak;

import dev.keel.testing.Checkout;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Plays the playground at random for a long time, and fails if the process grows. See docs/testing.md. */
public final class Soak {
    private static final int SAMPLES_A_STAGE = 12;

    /** Caches fill and the JIT compiles during a stage's first samples. */
    private static final int WARM_UP_SAMPLES = 4;

    private Soak() {}

    /** Takes an empty folder to work in, the number of ticks, a seed, and the stages if not all. */
    public static void main(String[] args) throws IOException {
        long ticks = Long.parseLong(args[1]);
        List<Stage> stages =
                args.length > 3 ? Stream.of(args).skip(3).map(Stage::valueOf).toList() : List.of(Stage.values());
        List<String> growth = new ArrayList<>();
        try (Game game =
                new Game(Checkout.root().resolve("examples/playground"), Path.of(args[0]), Long.parseLong(args[2]))) {
            System.out.println("stage       tick" + Gauge.headings());
            int stagesLeft = stages.size();
            for (Stage stage : stages) {
                long end = game.ticks() + (ticks - game.ticks()) / stagesLeft--;
                List<Footprint> samples = sample(game, stage, end, System.out);
                Footprint.growth(samples.subList(WARM_UP_SAMPLES, samples.size()))
                        .forEach(what -> growth.add(stage + ": " + what));
            }
            System.out.println(game.deeds());
        }
        System.out.println(growth.isEmpty() ? "Flat." : String.join("\n", growth));
        System.exit(growth.isEmpty() ? 0 : 1);
    }

    private static List<Footprint> sample(Game game, Stage stage, long end, PrintStream out) throws IOException {
        List<Footprint> samples = new ArrayList<>();
        for (int left = SAMPLES_A_STAGE; left > 0; left--) {
            game.play(stage, (end - game.ticks()) / left);
            Footprint now = Footprint.of(game.world());
            samples.add(now);
            out.printf(Locale.ROOT, "%-6s %9d%s%n", stage, game.ticks(), now);
        }
        return samples;
    }
}
