package dev.keel.cli;

import static dev.keel.cli.Run.keel;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Checkout;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands on Orx files of a user's own. */
class OrxProjectTest {
    private static final Path FOUNTAIN = Checkout.root().resolve("examples/fountain/fountain.ini");

    @TempDir
    Path folder;

    private Path write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        return Files.writeString(folder.resolve(file), text);
    }

    private static List<String> trace(Path project, Object... options) {
        Run run = keel(Stream.concat(Stream.of("play", project, "--headless", "--trace", "*"), Stream.of(options))
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return run.out().lines().toList();
    }

    @Test
    void theManualsExampleIsCleanAndPlaysTheSameAfterASaveOrAConversion() throws IOException {
        assertThat(Checkout.root().resolve("docs/orx.md")).content(UTF_8).contains(Files.readString(FOUNTAIN));
        assertThat(keel("check", FOUNTAIN, "--strict").status()).isZero();
        Path save = folder.resolve("half.save");
        Path converted = folder.resolve("converted");
        keel("convert", FOUNTAIN, converted);

        List<String> whole = trace(FOUNTAIN, "--frames", 4, "--seed", 3);
        trace(FOUNTAIN, "--frames", 2, "--seed", 3, "--save", save);

        assertThat(Tree.parse(whole.get(4)).at("objects").list()).hasSizeGreaterThan(500);
        assertThat(trace(FOUNTAIN, "--frames", 2, "--resume", save)).isEqualTo(whole.subList(2, 5));
        assertThat(trace(converted, "--frames", 4, "--seed", 3)).isEqualTo(whole);
    }

    @Test
    void aScriptSpawnsASectionAndReadsItsKeysAlsoAfterAConversion() throws IOException {
        write("rules.lua", """
                function start()
                    local coin = world:spawn("Coin")
                    print(OrxConfig:integer(coin.name, "Worth"), OrxConfig:vector("Coin", "Spot").y, OrxConfig:list("Coin", "Tags")[2])
                end""");
        Path game = write("game.ini", """
                [Scene]
                KeelScript = rules.lua
                [Coin]
                LifeTime = 1
                Worth = 0x10
                Spot = (1, 2.5)
                Tags = round # gold
                """);
        Path converted = folder.resolve("converted");
        keel("convert", game, converted);

        assertThat(List.of(game, converted))
                .allSatisfy(project -> assertThat(keel("play", project, "--headless", "--frames", 1)
                                .err())
                        .startsWith("16\t2.5\tgold"));
    }

    @Test
    void filesAreReadUpToThreeFoldersAboveOrWithinTheRoot() throws IOException {
        write("far.ini", "[A]\nFar = 1");
        write("a/near.ini", "[A]\nNear = 1");
        Path game = write("a/b/c/d/game.ini", "@../../../near.ini@\n@../../../../far.ini@");

        Run usual = keel("config", game);
        assertThat(usual.json().at("A").keys()).containsExactly("Near");
        assertThat(usual.err())
                .startsWith("game.ini:2:1: warning: this include is skipped")
                .contains("--root");
        assertThat(keel("config", game, "--root", folder).json().at("A").keys()).containsExactly("Near", "Far");
        assertThat(keel("config", game, "--root", game.getParent()).json().keys())
                .isEmpty();
    }

    @Test
    void aConversionBringsInWhatTheFileNamesAndNothingElse() throws IOException {
        Path picture = write("game/data/texture/ship.png", "");
        ImageIO.write(new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB), "png", picture.toFile());
        write("game/data/config/notes.txt", "private");
        Path game = write("game/data/config/game.ini", """
                [Resource]
                Texture = ../data/texture
                [Scene]
                Group = HUD
                ChildList = Étoile filante
                [Étoile filante]
                Graphic = @
                Texture = Ship.PNG
                """);
        Path converted = folder.resolve("converted");

        assertThat(keel("convert", game, converted).status()).isZero();
        Tree sprite = keel("dump", converted).json().at("objects", 1, "components", "Sprite");
        assertThat(converted.resolve(sprite.at("texture").text()))
                .startsWith(converted)
                .hasSameBinaryContentAs(picture);
        assertThat(sprite.at("group").text()).isEqualTo("HUD");
        assertThat(converted).isDirectoryNotContaining("glob:**.txt");
        assertThat(keel("check", converted, "--strict").status()).isZero();
        assertThat(keel("dump", converted, "--scene", "Étoile filante")
                        .json()
                        .at("objects", 0, "name")
                        .text())
                .isEqualTo("Étoile filante");
    }

    @Test
    void aValueCanBeSetForARunButNotSaved() throws IOException {
        String text = "[Ball]\nPosition = (1, 2)";
        Path game = write("game.ini", text);

        Tree dump = keel("dump", game, "--scene", "Ball", "--set", "Ball/Transform.position.x=5")
                .json();
        assertThat(dump.at("objects", 0, "position").numbers()).containsExactly(5, 2, 0);

        Run refused = keel("set", game, "--scene", "Ball", "Ball/Transform.position.x=5");
        assertThat(refused.status()).isNotZero();
        assertThat(refused.err()).contains("Keel does not write Orx files", "keel convert");
        assertThat(game).hasContent(text);
    }
}
