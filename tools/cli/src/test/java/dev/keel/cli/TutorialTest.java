package dev.keel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the tutorial block by block. The editor and packages are slow to start, and have tests of their own. */
class TutorialTest {
    private static final Pattern BLOCK = Pattern.compile("^```(\\w+)\\R(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);

    @TempDir
    Path folder;

    private String printed = "";

    @Test
    void eachStepWorksAndTheGameCanBeWon() throws IOException {
        String page = Files.readString(Checkout.root().resolve("docs/tutorial.md"));
        Path game = folder.resolve("my-game");
        for (MatchResult block : BLOCK.matcher(page).results().toList()) {
            String text = block.group(2);
            switch (block.group(1)) {
                case "sh" -> text.lines().forEach(this::type);
                case "json" -> assertThat(printed).endsWith(text);
                default -> Files.writeString(game.resolve(text.split("\\s+", 3)[1]), text);
            }
        }

        Path walk = game.resolve("walk.txt");
        String moveOthers = "--set FastCoin/Transform.position=[0,1,1] --set HighCoin/Transform.position=[0,0.5,2]";
        type("./keel play my-game --headless --frames 90 --input my-game/walk.txt --save my-game/won " + moveOthers);
        assertThat(Run.keel("snapshot", game.resolve("won")).out()).contains("70 points. You win!");

        String inTheWay = "LowBlock/Transform.position=[0,0.5,1]";
        Run sprung = Run.keel(
                "play", game, "--headless", "--frames", 60, "--input", walk, "--set", inTheWay, "--trace", "Player");
        assertThat(sprung.jsonLines().get(60).at("objects", 0, "position", 1).number())
                .isGreaterThan(3);
    }

    private void type(String line) {
        List<String> words = new ArrayList<>();
        for (String word : line.substring("./keel ".length()).split(" ", -1)) {
            words.add(word.startsWith("my-game") ? folder.resolve(word).toString() : word.replace("'", ""));
        }
        if (List.of("edit", "package").contains(words.get(0))) {
            return;
        }
        if (words.contains("--watch")) {
            words.addAll(List.of("--headless", "--frames", "1"));
        }
        Run run = Run.keel(words.toArray());
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err()).doesNotContain("Fix:", "warning:");
        printed = run.out();
    }
}
