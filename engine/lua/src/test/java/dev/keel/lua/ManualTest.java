package dev.keel.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualTest {
    static Stream<String> luaBlocks() throws IOException {
        StringBuilder pages = new StringBuilder();
        try (Stream<Path> files = Files.walk(Checkout.root().resolve("docs"))) {
            for (Path page : files.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                pages.append(Files.readString(page));
            }
        }
        return Pattern.compile("```lua\\R(.*?)```", Pattern.DOTALL)
                .matcher(pages)
                .results()
                .map(block -> block.group(1));
    }

    @ParameterizedTest
    @MethodSource("luaBlocks")
    void everyLuaBlockRunsWithNoProblem(String source) {
        try (Game game = new Game()) {
            game.run(source, 10);
            assertThat(game.problems).isEmpty();
        }
    }
}
