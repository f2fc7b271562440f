package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.ecs.internal.image.Insides;
import dev.keel.ecs.internal.storage.EntityTable;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Type;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The world that a revision reads, and the one that it changes. They differ if the classes do. */
final class Move {
    private record Planned(@Nullable Entity entity, Type<?> type) {}

    private final World from;
    private final World to;
    private final EntityTable entities;
    private final Set<Planned> planned = new HashSet<>();
    private final Set<Problem> reported = new HashSet<>();

    Move(World from, World to) {
        this.from = from;
        this.to = to;
        entities = Insides.of(to).storage().entities();
    }

    World from() {
        return from;
    }

    World to() {
        return to;
    }

    Entity translate(Entity entity) {
        return entities.entity(entity.index(), entity.generation());
    }

    Entity[] translate(Entity[] some) {
        return Stream.of(some)
                .map(entity -> entity == null ? null : translate(entity))
                .toArray(Entity[]::new);
    }

    /** The files have been checked, but the game's own state may yet refuse a change. The others then still apply. */
    void attempt(Asset file, Runnable change) {
        try {
            change.run();
        } catch (RuntimeException e) {
            Problem problem = Problem.warning("a change does not fit the running game: " + e.getMessage())
                    .at(Location.of(file.path()))
                    .withFix("start the game again");
            if (reported.add(problem)) {
                to.report(problem);
            }
        }
    }

    /** For a part, or with null a singleton, whose defaults a file has been laid over. */
    void notePlanned(@Nullable Entity entity, Type<?> type) {
        if (from != to) {
            planned.add(new Planned(entity, type));
        }
    }

    /**
     * Has the new world's next entities be these of the old one, in order, with null for any that is never to be alive.
     * What a module finds or spawns as it starts is then still that object once the snapshot is restored.
     */
    void reserve(List<@Nullable Entity> wanted) {
        int used = Insides.of(from).storage().entities().generations().length;
        int[] generations = new int[used + wanted.size()];
        int[] free = new int[wanted.size()];
        BitSet taken = new BitSet();
        for (int i = 0; i < free.length; i++) {
            Entity entity = wanted.get(i);
            boolean known = entity != null && entity.index() < used && !taken.get(entity.index());
            free[i] = known ? requireNonNull(entity).index() : used + i;
            // An index that is used again gets the next generation.
            generations[free[i]] = (known ? requireNonNull(entity).generation() : Integer.MAX_VALUE) - 1;
            taken.set(free[i]);
        }
        Insides.of(to).storage().replaceAll(generations, free, List.of());
    }

    /** Gives a field whose default has changed the new one, wherever no file sets it and it still has the old. */
    void reviseDefaults() {
        ValueMerge merge = new ValueMerge(false);
        Set<Type<?>> formers = new LinkedHashSet<>();
        from.singletons().forEach(singleton -> Type.findOfValue(singleton).ifPresent(formers::add));
        Insides.of(from)
                .storage()
                .archetypes()
                .forEach(archetype ->
                        archetype.classes().forEach(part -> Type.find(part).ifPresent(formers::add)));
        for (Type<?> former : formers) {
            Type<?> type = PartEdit.successorOf(former, to.types()).orElse(former);
            if (type == former || type.isAbstract()) {
                continue;
            }
            List<ValueMerge.Edit> edits = PartEdit.between(chance -> former.create(), chance -> type.create(), false);
            if (edits.isEmpty()) {
                continue;
            }
            if (ScenePaths.isPart(type)) {
                to.query().includeDisabled().with(type.javaClass()).entities().stream()
                        .filter(entity -> !planned.contains(new Planned(entity, type)))
                        .forEach(entity -> PartEdit.apply(to, entity, edits, type.create(), merge));
            }
            to.findSingleton(type.javaClass())
                    .filter(live -> Type.ofValue(live) == type && !planned.contains(new Planned(null, type)))
                    .ifPresent(live -> to.setSingleton(PartEdit.merged(edits, type.create(), live, merge)));
        }
    }
}
