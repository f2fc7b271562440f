package dev.keel.bench.peers;

import static java.util.stream.Collectors.joining;

import dev.keel.bench.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** What the command line asks for. */
final class PeerOptions {
    private static final int MOST_ENTITIES = 10_000_000;

    private List<Work> works = List.of(Work.values());
    private List<Contender> libraries = Contender.LIBRARIES;
    private List<Integer> sizes = List.of(100_000, 1_000_000, MOST_ENTITIES);
    private List<Integer> jdks = List.of(17, 25);
    private boolean sizesChosen;
    private boolean steady;
    private final boolean whole;

    PeerOptions(List<String> arguments) {
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String option = rest.next();
            switch (option) {
                case "--long" -> steady = true;
                case "--works" -> works = values(option, rest, name -> named(name, List.of(Work.values())));
                case "--libraries" -> libraries = values(option, rest, name -> named(name, Contender.LIBRARIES));
                case "--jdks" -> jdks = values(option, rest, text -> number(text, 17, 99));
                case "--sizes" -> {
                    sizes = values(option, rest, text -> number(text, 10_000, MOST_ENTITIES));
                    sizesChosen = true;
                }
                default -> throw new UsageException("--peers has no option '" + option + "'.");
            }
        }
        whole = arguments.stream().allMatch("--long"::equals);
    }

    List<Integer> jdks() {
        return jdks;
    }

    List<Integer> sizes() {
        return sizes;
    }

    boolean steady() {
        return steady;
    }

    /** Unless it is asked for, the largest size is only for measuring memory. */
    List<Work> worksAt(int size) {
        return works.stream()
                .filter(work -> sizesChosen || size < MOST_ENTITIES || work == Work.MEMORY)
                .filter(work -> !contendersAt(work, size).isEmpty())
                .toList();
    }

    List<Contender> contendersAt(Work work, int size) {
        List<Contender> contenders = new ArrayList<>(libraries);
        if (libraries.contains(Contender.KEEL)) {
            contenders.add(Contender.BASELINE);
        }
        return contenders.stream()
                .filter(contender -> work.admits(contender, size))
                .toList();
    }

    /** Only a whole run replaces the chart in the manual. */
    Path chart() {
        return Path.of(whole ? "docs/images/peers.svg" : "bench/target/peers.svg");
    }

    static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static <T> List<T> values(String option, Iterator<String> rest, Function<String, T> parser) {
        if (!rest.hasNext()) {
            throw new UsageException(option + " needs a value, or several with commas between.");
        }
        return Arrays.stream(rest.next().split(",", -1)).map(parser).distinct().toList();
    }

    private static <E extends Enum<E>> E named(String name, List<E> choices) {
        return choices.stream()
                .filter(choice -> nameOf(choice).equals(name))
                .findFirst()
                .orElseThrow(() -> new UsageException("'" + name + "' is not one of: "
                        + choices.stream().map(PeerOptions::nameOf).collect(joining(", ")) + "."));
    }

    private static int number(String text, int least, int most) {
        int number = text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : -1;
        if (number < least || number > most) {
            throw new UsageException("'" + text + "' is not a number from " + least + " to " + most + ".");
        }
        return number;
    }
}
