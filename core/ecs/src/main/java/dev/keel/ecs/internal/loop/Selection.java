package dev.keel.ecs.internal.loop;

import dev.keel.ecs.Disabled;
import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.PartType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The chunks of one world that match a filter and a signature. It catches up with new ones when asked. */
final class Selection {
    private final class Match {
        final Archetype archetype;

        /** Null once the archetype has other chunks, so that none that it has let go is kept alive here. */
        @Nullable
        List<Stop> known;

        Match(Archetype archetype) {
            this.archetype = archetype;
        }

        List<Stop> stops() {
            if (known == null) {
                known = archetype
                        .allChunks()
                        .map(chunk -> new Stop(chunk, signature))
                        .toList();
                archetype.whenChunksNextChange(() -> {
                    known = null;
                    stops = null;
                });
            }
            return known;
        }
    }

    private static final Comparator<Match> ORDER = Comparator.comparing(match -> match.archetype, Archetype.ORDER);

    final Filter filter;
    private final Signature signature;
    private final boolean takesDisabled;
    private final List<Archetype> all;

    private final List<Match> matches = new ArrayList<>();

    /** Replaced rather than changed, since a loop around this one may be going through it. */
    private Stop @Nullable [] stops;

    /** For each parameter that is an interface, a part that implements it: a behaviour, if any does. */
    private final @Nullable PartType[] implementers;

    private int seen;

    Selection(List<Archetype> all, Filter filter, Signature signature) {
        this.all = all;
        this.filter = filter;
        this.signature = signature;
        for (int i = 0; i < signature.size(); i++) {
            if (signature.isPart(i)
                    && !signature.isOptional(i)
                    && filter.excluded().contains(signature.part(i))) {
                throw new IllegalArgumentException("The body takes a " + signature.part(i)
                        + ", which without(...) rules out, so nothing could match. Fix: drop one of the two");
            }
        }
        takesDisabled = filter.asksForDisabled() || signature.types().contains(Disabled.class);
        implementers = new PartType[signature.size()];
    }

    /** In the order of a loop. Some may be empty. */
    Stop[] stops() {
        if (seen < all.size()) {
            catchUp();
        }
        for (int i = 0; i < implementers.length; i++) {
            PartType implementer = implementers[i];
            if (implementer != null && implementer.isComponent()) {
                throw new IllegalArgumentException(
                        "Only behaviours are found by an interface, but in this world only components, such as %s, implement %s. Fix: take %s itself, with a loop for each such class"
                                .formatted(implementer, signature.part(i), implementer));
            }
        }
        if (stops == null) {
            stops = matches.stream().flatMap(match -> match.stops().stream()).toArray(Stop[]::new);
        }
        return stops;
    }

    private void catchUp() {
        for (; seen < all.size(); seen++) {
            Archetype archetype = all.get(seen);
            noteImplementers(archetype);
            if (accepts(archetype)) {
                Match match = new Match(archetype);
                matches.add(~Collections.binarySearch(matches, match, ORDER), match);
                stops = null;
            }
        }
    }

    private void noteImplementers(Archetype archetype) {
        for (int i = 0; i < implementers.length; i++) {
            Class<?> wanted = signature.types().get(i);
            for (PartType part : archetype.parts()) {
                if (wanted.isInterface()
                        && wanted.isAssignableFrom(part.javaClass())
                        && (implementers[i] == null || !part.isComponent())) {
                    implementers[i] = part;
                }
            }
        }
    }

    boolean accepts(Archetype archetype) {
        for (int i = 0; i < signature.size(); i++) {
            if (signature.isPart(i) && archetype.find(signature.part(i)) < 0 && !signature.isOptional(i)) {
                return false;
            }
        }
        return (takesDisabled || !archetype.isDisabled()) && filter.accepts(archetype);
    }
}
