package dev.keel.reload;

import static java.util.stream.Collectors.toSet;

import dev.keel.scene.Asset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Edits that have been saved and are not yet in the game.
 *
 * @param java what the project's Java now compiles to, if that has changed; inside, empty if none is left
 * @param scripts Lua files, each of which compiles
 * @param documents scenes, prefabs and whatever else a format reads
 */
record Edits(Optional<Optional<ProjectCode>> java, Set<Asset> scripts, Set<Asset> documents) {
    static final Edits NONE = new Edits(Optional.empty(), Set.of(), Set.of());

    Edits withJava(Optional<Optional<ProjectCode>> code) {
        return new Edits(code, scripts, documents);
    }

    Edits withScript(Asset file, boolean compiles) {
        return new Edits(java, compiles ? union(scripts, Set.of(file)) : difference(scripts, Set.of(file)), documents);
    }

    Edits withDocument(Asset file) {
        return new Edits(java, scripts, union(documents, Set.of(file)));
    }

    Edits without(Edits done) {
        return new Edits(
                done.java.isPresent() ? Optional.empty() : java,
                difference(scripts, done.scripts),
                difference(documents, done.documents));
    }

    Set<Asset> files() {
        return union(scripts, documents);
    }

    boolean isEmpty() {
        return equals(NONE);
    }

    /** The Java, the scripts and the documents, each on its own, so that a mistake in one need not hold up the others. */
    List<Edits> bySort() {
        return Stream.of(
                        NONE.withJava(java),
                        new Edits(Optional.empty(), scripts, Set.of()),
                        new Edits(Optional.empty(), Set.of(), documents))
                .filter(sort -> !sort.isEmpty())
                .toList();
    }

    private static Set<Asset> union(Set<Asset> one, Set<Asset> other) {
        return Stream.concat(one.stream(), other.stream()).collect(toSet());
    }

    private static Set<Asset> difference(Set<Asset> all, Set<Asset> some) {
        return all.stream().filter(file -> !some.contains(file)).collect(toSet());
    }
}
