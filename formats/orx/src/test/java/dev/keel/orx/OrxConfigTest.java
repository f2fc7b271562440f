package dev.keel.orx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.data.Json;
import dev.keel.data.Node;
import dev.keel.ecs.World;
import dev.keel.scene.Project;
import dev.keel.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OrxConfigTest {
    @TempDir
    Path folder;

    private static Map<String, Node.Entry> entriesOf(String sample) throws IOException {
        return ((Node.Mapping) Json.parse(Files.readString(Checkout.sample(sample)), sample)).byKey();
    }

    private static float number(Node node) {
        return Float.parseFloat(((Node.Numeral) node).spelling());
    }

    private static Vector3f vector(Node node) {
        return node instanceof Node.Sequence list
                ? new Vector3f(
                        number(list.elements().get(0)),
                        number(list.elements().get(1)),
                        number(list.elements().get(2)))
                : null;
    }

    private static <T> Set<T> drawn(Supplier<T> read) {
        return Stream.generate(read).limit(300).collect(Collectors.toSet());
    }

    @Test
    void typedReadsGiveWhatOrxGave() throws IOException {
        World world = new World();
        Project.open(Checkout.sample("orx/syntax.ini"), new OrxFormat()).load(world, "Typed");
        OrxConfig config = OrxConfig.of(world);

        assertThat(entriesOf("orx/syntax.typed.json")).hasSizeGreaterThan(20).allSatisfy((key, entry) -> {
            Map<String, Node.Entry> read = ((Node.Mapping) entry.value()).byKey();
            assertThat(config.integer("Typed", key)).as(key).isEqualTo((long)
                    number(read.get("int").value()));
            assertThat(config.number("Typed", key))
                    .as(key)
                    .isEqualTo(number(read.get("float").value()));
            assertThat(config.flag("Typed", key))
                    .as(key)
                    .isEqualTo(((Node.Bool) read.get("bool").value()).value());
            assertThat(config.vector("Typed", key))
                    .as(key)
                    .isEqualTo(vector(read.get("vector").value()));
            assertThat(config.color("Typed", key))
                    .as(key)
                    .isEqualTo(vector(read.get("color").value()));
        });
    }

    @Test
    void everyBuiltInColourReadsInItsFourSpellings() throws IOException {
        OrxConfig config = OrxConfig.of(new OrxGame(folder).load("Shout = RED").world);

        assertThat(entriesOf("orx/colors.json")).hasSize(148).allSatisfy((name, entry) -> {
            String joined = name.replace(" ", "");
            assertThat(List.of(name, joined, name.toLowerCase(Locale.ROOT), joined.toLowerCase(Locale.ROOT)))
                    .allSatisfy(spelling ->
                            assertThat(config.color("Color", spelling)).isEqualTo(vector(entry.value())));
        });
        assertThat(config.color("Scene", "Shout")).isNull();
    }

    @Test
    void eachReadDrawsAnew() {
        OrxConfig config = OrxConfig.of(new OrxGame(folder).load("""
                Dice = 1 ~ 3
                Tens = 0 ~ 10 ~ 25
                Tenths = 0.3 ~ 0.1 ~ 0.1
                Names = a # b
                Cell = (0, 5) ~ (8, 0) ~ (8, 5)
                Tint = black ~ (255, 1, 1) ~ Mine
                [Color]
                Mine = (255, 0, 0)
                """).world);

        assertThat(drawn(() -> config.integer("Scene", "Dice"))).containsOnly(1L, 2L, 3L);
        assertThat(drawn(() -> config.integer("Scene", "Tens"))).containsOnly(0L, 10L, 20L);
        assertThat(drawn(() -> config.number("Scene", "Tenths"))).containsOnly(0.1f, 0.2f, 0.3f);
        assertThat(drawn(() -> config.number("Scene", "Dice")))
                .hasSizeGreaterThan(200)
                .allMatch(x -> x >= 1 && x < 3);
        assertThat(drawn(() -> config.text("Scene", "Names"))).containsOnly("a", "b");
        assertThat(drawn(() -> config.vector("Scene", "Cell")))
                .containsOnly(new Vector3f(0, 5, 0), new Vector3f(8, 5, 0));
        assertThat(drawn(() -> config.color("Scene", "Tint"))).containsOnly(new Vector3f(), new Vector3f(255, 0, 0));
        assertThat(config.text("Scene", "Dice")).isEqualTo("1 ~ 3");
    }

    @Test
    void commandsStayTextAndAbsentKeysAreEmpty() {
        OrxConfig config = OrxConfig.of(new OrxGame(folder).load("Sum = % + 1 2 # %%d").world);

        assertThat(config.list("Scene", "Sum")).containsExactly("% + 1 2", "%d");
        assertThat(config.sections()).containsExactly("Scene");
        assertThat(config.keys("Scene")).containsExactly("Sum");
        assertThat(config.has("Scene", "Other")).isFalse();
        assertThat(config.text("Nowhere", "Sum")).isEmpty();
        assertThat(config.number("Nowhere", "Sum")).isZero();
    }
}
