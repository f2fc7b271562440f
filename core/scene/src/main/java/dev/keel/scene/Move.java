package dev.keel.scene;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Type;
import dev.keel.scene.snapshot.internal.Handover;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The world that a revision reads, and the one that it changes. They differ if the classes do. */
final class Move {
    private record Planned(@Nullable Entity entity, Type<?> type) {}

    private final World from;
    private final World to;
    private final UnaryOperator<Entity> handles;
    private final Set<Planned> planned = new HashSet<>();
    private final Set<Problem> reported = new HashSet<>();

    Move(World from, World to) {
        this.from = from;
        this.to = to;
        handles = Handover.handlesIn(to);
    }

    World from() {
        return from;
    }

    World to() {
        return to;
    }

    Entity translate(Entity entity) {
        return handles.apply(entity);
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

    /** Gives a field whose default has changed the new one, wherever no file sets it and it still has the old. */
    void reviseDefaults() {
        ValueMerge merge = new ValueMerge(false);
        Set<Type<?>> formers = new LinkedHashSet<>();
        from.singletons().forEach(singleton -> Type.findOfValue(singleton).ifPresent(formers::add));
        from.census().parts().forEach(share -> Type.find(share.type()).ifPresent(formers::add));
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
