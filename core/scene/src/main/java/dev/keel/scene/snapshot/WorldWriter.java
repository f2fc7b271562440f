package dev.keel.scene.snapshot;

import dev.keel.data.internal.binary.BinaryWriter;
import dev.keel.data.internal.binary.Catalog;
import dev.keel.data.internal.binary.Losses;
import dev.keel.data.internal.binary.Saved;
import dev.keel.ecs.World;
import dev.keel.ecs.internal.image.Insides;
import dev.keel.ecs.internal.image.WorldImage;
import dev.keel.ecs.internal.image.WorldImage.LifeState;
import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.reflect.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes one snapshot. The same world gives the same bytes. */
final class WorldWriter {
    /** For the shapes, the singletons and the small tables. */
    private static final int SPARE_BYTES = 4096;

    private static final int PLACE_BYTES = 36;

    private final World world;
    private final Insides insides;
    private final Catalog catalog;
    private final Leftovers leftovers;
    private final Losses losses = new Losses();

    WorldWriter(World world) {
        this.world = world;
        insides = Insides.of(world);
        catalog = new Catalog(world.types());
        leftovers = Leftovers.of(world);
    }

    /** The bytes, with room for the header. */
    ByteBuffer write() {
        WorldImage image = insides.take();
        List<Archetype> groups = insides.storage().archetypes().stream()
                .filter(archetype -> archetype.rows() > 0)
                .sorted(Archetype.ORDER)
                .toList();
        long expected = SPARE_BYTES
                + groups.stream().mapToLong(GroupWriter::expectedBytes).sum()
                + (long) Integer.BYTES * (image.generations().length + image.free().length)
                + (long) PLACE_BYTES * image.places().size();
        StandInMaker standIns = new StandInMaker(insides, catalog, leftovers.signals);
        BinaryWriter out = new BinaryWriter(catalog, standIns, losses, Header.BYTES, expected);

        groups.forEach(group -> new GroupWriter(group, catalog, losses, out, this::pathOf).write());
        losses.within(() -> "");
        Tables.KEPT.write(
                out,
                leftovers.parts.stream()
                        .filter(part -> world.isAlive(part.entity()))
                        .map(part -> new Tables.KeptPart(part.entity().index(), part.value()))
                        .toList());
        out.table(Tables.SINGLETONS, singletons());
        Tables.write(out, image.with(lives(image)), standIns.nextSignal());
        ByteBuffer bytes = out.finish();
        leftovers.report(world, losses, null);
        return bytes;
    }

    private String pathOf(int index) {
        return world.pathOf(insides.storage().entities().entity(index)) + "/";
    }

    private List<LifeState> lives(WorldImage image) {
        return Stream.concat(
                        image.lives().stream()
                                .filter(life ->
                                        Type.findOfValue(life.behaviour()).isPresent()),
                        leftovers.lives.stream()
                                .filter(life -> world.isAlive(life.entity()))
                                .map(Leftovers.Life::state))
                .toList();
    }

    private List<Saved> singletons() {
        List<Object> values = new ArrayList<>();
        for (Object singleton : world.singletons()) {
            if (SingletonReader.isSaved(singleton)) {
                values.add(singleton);
            } else if (!insides.isOfModule(singleton)
                    && !singleton.getClass().getName().startsWith("dev.keel.")) {
                losses.add(
                        singleton.getClass().getName(),
                        "this singleton is not saved, because it is not reflected",
                        "mark the class @Reflect, or if it is a service, set it in an EngineModule's start");
            }
        }
        values.addAll(leftovers.singletons);
        return values.stream().map(value -> new Saved(Tables.SINGLETONS, value)).toList();
    }
}
