package dev.keel.scene.snapshot;

import dev.keel.data.internal.binary.Catalog;
import dev.keel.data.internal.binary.Damage;
import dev.keel.data.internal.binary.Losses;
import dev.keel.data.internal.binary.Saved;
import dev.keel.data.internal.binary.Table;
import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.ecs.internal.image.Group;
import dev.keel.ecs.internal.image.Insides;
import dev.keel.ecs.internal.image.WorldImage;
import dev.keel.ecs.internal.image.WorldImage.LifeState;
import dev.keel.reflect.Location;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** One restore. Everything that can be refused is read and checked first, while the world is left alone. */
final class WorldReader {
    private final World world;
    private final Tables tables;
    private final Location source;
    private final Insides insides;
    private final WorldImage image;
    private final Predicate<Object> spared;
    private final Catalog catalog;
    private final StandInResolver references;
    private final PartReader parts;
    private final Losses losses = new Losses();
    private final Leftovers leftovers = new Leftovers();

    WorldReader(World world, Tables tables, WorldImage image, Predicate<Object> spared, String source) {
        this.world = world;
        this.tables = tables;
        this.source = Location.of(source);
        insides = Insides.of(world);
        this.image = image;
        this.spared = spared;
        catalog = new Catalog(world.types());
        references = new StandInResolver(world, insides, catalog, losses);
        parts = new PartReader(catalog, references, losses, leftovers, this::entity);
        losses.within(() -> parts.current() == PartReader.NO_ENTITY
                ? ""
                : SnapshotView.pathOf(parts.current(), image.places()) + "/");
    }

    /** Gives the step that changes the world. */
    Runnable prepare() {
        try {
            return read();
        } catch (ProblemException e) {
            throw placed(e.problems(), e);
        } catch (IllegalArgumentException contradiction) {
            throw placed(List.of(Problem.error(String.valueOf(contradiction.getMessage()))), contradiction);
        }
    }

    private ProblemException placed(List<Problem> problems, RuntimeException cause) {
        ProblemException placed = new ProblemException(
                problems.stream().map(problem -> problem.at(source)).toList());
        placed.initCause(cause);
        return placed;
    }

    private Runnable read() {
        List<Table> saved = tables.named(Tables.GROUP);
        List<int[]> entities =
                saved.stream().map(table -> Tables.ints(table, Tables.ENTITY)).toList();
        try {
            insides.check(image, entities);
        } catch (IllegalArgumentException unsound) {
            throw new Damage(String.valueOf(unsound.getMessage()));
        }
        image.timers().forEach(references::addTimer);
        List<GroupReader> readers = new ArrayList<>();
        for (int i = 0; i < saved.size(); i++) {
            readers.add(new GroupReader(entities.get(i), catalog, parts.binder(), parts));
            readers.get(i).plan(saved.get(i));
        }
        planKept(entities);

        List<Group> groups = readers.stream().map(GroupReader::bind).toList();
        Map<Entity, List<Object>> more = parts.bindLoose(groups);
        List<LifeState> lives = lives();
        parts.enter(PartReader.NO_ENTITY);
        SingletonReader singletons = new SingletonReader(catalog, parts.binder(), losses, leftovers);
        tables.singletons().forEach(singletons::read);
        leftovers.signals = leftovers.isEmpty() ? 0 : tables.counters().signals();

        Runnable replace = insides.prepare(image.with(lives), groups, more, () -> {
            singletons.put(world, insides, spared);
            leftovers.reported.addAll(Leftovers.of(world).reported);
            world.setSingleton(leftovers);
        });
        return () -> {
            replace.run();
            leftovers.report(world, losses, source);
        };
    }

    private void planKept(List<int[]> groups) {
        List<Tables.KeptPart> kept = Tables.KEPT.read(tables);
        BitSet alive = new BitSet();
        for (int g = 0; g < groups.size() && !kept.isEmpty(); g++) {
            for (int index : groups.get(g)) {
                alive.set(index);
            }
        }
        for (Tables.KeptPart part : kept) {
            Damage.unless(part.entity() >= 0 && alive.get(part.entity()), "a part belongs to no entity");
            PartReader.Planned planned = parts.plan(part.entity(), part.part());
            if (planned != null) {
                parts.addLoose(planned);
            }
        }
    }

    private List<LifeState> lives() {
        List<LifeState> lives = new ArrayList<>();
        for (LifeState life : image.lives()) {
            try {
                Saved standIn = Tables.struct(life.behaviour());
                Entity entity = references.entity(standIn);
                Behaviour behaviour = references.behaviour(standIn).orElse(null);
                if (behaviour != null) {
                    lives.add(new LifeState(behaviour, life.started(), life.failed(), life.startRank()));
                    warnIfFailed(life, entity, behaviour);
                } else {
                    leftovers.keepLife(entity, standIn.get("class", String.class), life);
                }
            } catch (PathException e) {
                throw new Damage(e.problem().cause());
            }
        }
        return lives;
    }

    private void warnIfFailed(LifeState life, Entity entity, Behaviour behaviour) {
        if (life.failed()) {
            parts.enter(entity.index());
            losses.add(
                    Type.ofValue(behaviour).name(),
                    "this had thrown before the snapshot was taken, and stays switched off",
                    "set a new one on the entity");
        }
    }

    private Entity entity(int index) {
        return insides.storage().entities().entity(index, image.generations()[index]);
    }
}
