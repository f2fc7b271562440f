package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.PartType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The archetypes of one world that match a filter and a signature. It catches up with new ones when asked. */
final class Selection {
    /** An archetype, and where in it each parameter's part is. */
    static final class Match {
        final Archetype archetype;
        final int[] positions;

        private Match(Archetype archetype, int[] positions) {
            this.archetype = archetype;
            this.positions = positions;
        }
    }

    final Filter filter;
    private final Signature signature;
    private final List<Archetype> all;
    private final List<Match> matches = new ArrayList<>();

    /** For each parameter that is an interface, a part that implements it: a behaviour, if any does. */
    private final @Nullable PartType[] implementers;

    private int seen;

    Selection(List<Archetype> all, Filter filter, Signature signature) {
        this.all = all;
        this.filter = filter;
        this.signature = signature;
        implementers = new PartType[signature.size()];
    }

    List<Match> matches() {
        for (; seen < all.size(); seen++) {
            Archetype archetype = all.get(seen);
            noteImplementers(archetype);
            if (accepts(archetype)) {
                int[] positions = new int[signature.size()];
                for (int i = 0; i < positions.length; i++) {
                    positions[i] = signature.isEntity(i) ? -1 : archetype.find(signature.part(i));
                }
                matches.add(new Match(archetype, positions));
            }
        }
        for (int i = 0; i < implementers.length; i++) {
            PartType implementer = implementers[i];
            if (implementer != null && implementer.isComponent()) {
                throw new IllegalArgumentException(
                        "Only behaviours are found by an interface, but in this world only components, such as %s, implement %s. Fix: take %s itself, with a loop for each such class"
                                .formatted(implementer, signature.part(i), implementer));
            }
        }
        return matches;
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
            if (!signature.isEntity(i) && archetype.find(signature.part(i)) < 0) {
                return false;
            }
        }
        return filter.accepts(archetype);
    }
}
