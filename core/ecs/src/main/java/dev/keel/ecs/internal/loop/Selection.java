package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.storage.Archetype;
import java.util.ArrayList;
import java.util.List;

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
    private int seen;

    Selection(List<Archetype> all, Filter filter, Signature signature) {
        this.all = all;
        this.filter = filter;
        this.signature = signature;
    }

    List<Match> matches() {
        for (; seen < all.size(); seen++) {
            Archetype archetype = all.get(seen);
            if (accepts(archetype)) {
                int[] positions = new int[signature.size()];
                for (int i = 0; i < positions.length; i++) {
                    positions[i] = signature.isEntity(i) ? -1 : archetype.find(signature.part(i));
                }
                matches.add(new Match(archetype, positions));
            }
        }
        return matches;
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
