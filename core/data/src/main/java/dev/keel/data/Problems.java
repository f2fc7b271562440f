package dev.keel.data;

import dev.keel.reflect.Location;
import dev.keel.reflect.Names;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what one load finds. A prefab's mistake is met once for each instance, and a stale key may be all through a
 * file, so an error is kept once for its place and a warning once for its file.
 */
public final class Problems implements Consumer<Problem> {
    private static final int MOST_KEPT = 1000;

    private final Map<List<?>, Repeats> found = new LinkedHashMap<>();
    private boolean hasErrors;
    private boolean overflowed;

    public Problems() {}

    private record Repeats(Problem first, Set<@Nullable Location> places) {
        Problem summary() {
            int more = places.size() - 1;
            String cause = first.cause() + (more == 0 ? "" : " (and " + more + " more like it in this file)");
            return new Problem(first.severity(), first.location(), first.path(), cause, first.fix());
        }
    }

    @Override
    public void accept(Problem problem) {
        Location at = problem.location();
        Object scope = at == null ? problem.path() : problem.isError() ? at : at.file();
        List<?> key = List.of(problem.severity(), scope, problem.cause());
        // The first error is kept even behind any number of warnings.
        if (found.size() < MOST_KEPT || found.containsKey(key) || (problem.isError() && !hasErrors)) {
            found.computeIfAbsent(key, unused -> new Repeats(problem, new HashSet<>()))
                    .places()
                    .add(at);
        } else {
            overflowed = true;
        }
        hasErrors |= problem.isError();
    }

    /** Whether one is more than a warning. */
    public boolean hasErrors() {
        return hasErrors;
    }

    /** In the order found. */
    public List<Problem> list() {
        Stream<Problem> more = overflowed
                ? Stream.of(Problem.warning("only the first " + MOST_KEPT + " problems are listed"))
                : Stream.empty();
        return Stream.concat(found.values().stream().map(Repeats::summary), more)
                .toList();
    }

    /** Throws them all, warnings too, if one is an error. */
    public void throwIfErrors() {
        if (hasErrors) {
            throw new ProblemException(list());
        }
    }

    /** The node as a mapping; if it is something else, that is an error. */
    public Optional<Node.Mapping> mapping(Node node, String path) {
        return expect(node, Node.Mapping.class, "an object", path);
    }

    /** The elements of a list; if it is something else, that is an error. */
    public List<Node> elements(Node node, String path) {
        return expect(node, Node.Sequence.class, "a list", path)
                .map(Node.Sequence::elements)
                .orElse(List.of());
    }

    /** The node as text; if it is something else, that is an error. */
    public Optional<Node.Text> text(Node node, String path) {
        return expect(node, Node.Text.class, "text", path);
    }

    /** Warns of each key that is not a known one, with the nearest that is. */
    public void warnOfUnknownKeys(Node.Mapping mapping, List<String> known, String path) {
        mapping.entries().stream()
                .filter(entry -> !known.contains(entry.key()))
                .forEach(entry -> warnOfUnknownKey(entry, known, path));
    }

    /** Warns of one key, with the nearest known one. */
    public void warnOfUnknownKey(Node.Entry entry, Collection<String> known, String path) {
        // Editors use it to find a schema.
        if (!entry.key().equals("$schema")) {
            accept(Problem.warning("unknown key '" + entry.key() + "' is ignored")
                    .at(entry.location())
                    .in(path)
                    .withFix(Names.suggest(entry.key(), known)));
        }
    }

    /** Reports that a node is not what had to be there. */
    public void mismatch(Node found, String expected, String path) {
        accept(Problem.error("expected " + expected + ", found " + found.description())
                .at(found.location())
                .in(path));
    }

    private <N extends Node> Optional<N> expect(Node node, Class<N> kind, String expected, String path) {
        if (!kind.isInstance(node)) {
            mismatch(node, expected, path);
            return Optional.empty();
        }
        return Optional.of(kind.cast(node));
    }
}
