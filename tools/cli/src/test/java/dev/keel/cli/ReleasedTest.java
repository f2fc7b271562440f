package dev.keel.cli;

import static dev.keel.cli.Run.keel;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.reflect.Metadata;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** What the first release stored and offered. Its files are never edited or made again: a failure here is a broken promise. */
class ReleasedTest {
    private static final Path RELEASE = Checkout.root().resolve("tools/cli/src/test/resources/release-1");
    private static final Pattern STUB = Pattern.compile(
            "^(?:---@class (?<owner>[\\w.]+)|(?:---@field |function class[.:])(?<member>\\w+)|function (?<global>[\\w.]+))",
            Pattern.MULTILINE);

    private final Map<String, Set<String>> names = new TreeMap<>();

    @Test
    void aGameSavedInMidJumpPlaysOn() {
        Run run = keel(
                "play",
                RELEASE.resolve("game"),
                "--headless",
                "--resume=" + RELEASE.resolve("mid-jump.save"),
                "--input=" + RELEASE.resolve("walk.txt"),
                "--frames=90",
                "--trace=Player",
                "--trace=Ember",
                "--trace=Keeper/Keeper");
        List<Tree> frames = run.jsonLines();
        assertThat(run.err()).as("no warning").hasLineCount(1);

        Tree last = frames.get(90);
        Tree keeper = last.at("values", "Keeper/Keeper");
        assertThat(keeper.at("told").text()).isEqualTo("beat 1, beat 2, beat 3, landed, beat 4, 箱 at 0.5");
        assertThat(keeper.at("dice").number()).isEqualTo(1.3589188859197217);
        assertThat(last.at("objects", 0, "position").numbers())
                .containsExactly(new double[] {0, 0, -4.45}, within(0.01));
        assertThat(last.at("objects").list().stream()
                        .skip(1)
                        .mapToDouble(ember -> ember.at("position", 1).number())
                        .sorted()
                        .toArray())
                .containsExactly(new double[] {3.03, 3.53, 4.03, 4.53, 5}, within(0.01));
    }

    /** Files, scripts and command lines use these names, and japicmp sees none of them. */
    @Test
    void everyNameStillExists() throws IOException {
        addCommands();
        addTypes();
        addLua();
        List<String> lines = new ArrayList<>();
        names.forEach((owner, members) -> lines.add((owner + " " + String.join(" ", members)).strip()));
        // The list for the next release, once the tests' own types are taken out.
        Files.write(Checkout.root().resolve("tools/cli/target/names.txt"), lines);

        Set<String> missing = new TreeSet<>(each(Files.readAllLines(RELEASE.resolve("names.txt"))));
        assertThat(missing).contains("Motor jumpHeight", "keel-play --resume", "lua wait", "vec3 cross");
        missing.removeAll(each(lines));
        assertThat(missing).isEmpty();
    }

    /** A line is an owner and then its members. */
    private static Set<String> each(List<String> lines) {
        return lines.stream()
                .map(line -> line.split(" ", -1))
                .flatMap(words -> Stream.of(words).map(word -> words[0] + " " + word))
                .collect(toSet());
    }

    private void addCommands() {
        new CommandLine(Keel.class)
                .getSubcommands()
                .forEach((name, command) -> add(
                        "keel-" + name, command.getCommandSpec().optionsMap().keySet()));
    }

    private void addTypes() {
        for (Type<?> type : TypeRegistry.load(Keel.class.getClassLoader()).types()) {
            for (String owner : spellings(type.name(), type.metadata())) {
                add(owner, List.of());
                type.properties().forEach(member -> add(owner, spellings(member.name(), member.metadata())));
                type.methods().forEach(member -> add(owner, spellings(member.name(), member.metadata())));
                type.constants().forEach(member -> add(owner, spellings(member.name(), member.metadata())));
            }
        }
    }

    private void addLua() {
        String owner = "";
        Matcher stub = STUB.matcher(keel("types", "--lua").out());
        while (stub.find()) {
            if (stub.group("owner") != null) {
                owner = stub.group("owner");
            } else if (stub.group("global") != null) {
                add("lua", List.of(stub.group("global")));
            } else if (!owner.equals("keel.Parts")) {
                add(owner, List.of(stub.group("member")));
            }
        }
    }

    private static List<String> spellings(String name, Metadata metadata) {
        return Stream.concat(Stream.of(name), metadata.formerNames().stream()).toList();
    }

    private void add(String owner, Collection<String> members) {
        names.computeIfAbsent(owner, absent -> new TreeSet<>()).addAll(members);
    }
}
