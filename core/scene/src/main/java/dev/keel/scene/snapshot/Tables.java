package dev.keel.scene.snapshot;

import dev.keel.data.internal.binary.BinaryWriter;
import dev.keel.data.internal.binary.Damage;
import dev.keel.data.internal.binary.Primitives;
import dev.keel.data.internal.binary.Saved;
import dev.keel.data.internal.binary.Shape;
import dev.keel.data.internal.binary.Table;
import dev.keel.data.internal.binary.Tag;
import dev.keel.ecs.internal.image.WorldImage;
import dev.keel.ecs.internal.image.WorldImage.ClockState;
import dev.keel.ecs.internal.image.WorldImage.LifeState;
import dev.keel.ecs.internal.image.WorldImage.Place;
import dev.keel.ecs.internal.image.WorldImage.SystemState;
import dev.keel.ecs.internal.image.WorldImage.TimerState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables that a snapshot is made of: their names and columns, and those of one snapshot that was read. */
final class Tables {
    /** One for each set of parts: this column, then one for each part. */
    static final String GROUP = "Entities";

    static final Shape.Field ENTITY = new Shape.Field("entity", Tag.INT);
    static final Shape SINGLETONS = Shape.of("Singletons", new Shape.Field("value", Tag.STRUCT));
    static final RecordTable<KeptPart> KEPT = new RecordTable<>("Kept", KeptPart.class);

    private static final Shape GENERATIONS = Shape.of("Generations", new Shape.Field("generation", Tag.INT));
    private static final Shape FREE = Shape.of("Free", new Shape.Field("index", Tag.INT));
    private static final RecordTable<Place> TREE = new RecordTable<>("Tree", Place.class);
    private static final RecordTable<LifeState> BEHAVIOURS = new RecordTable<>("Behaviours", LifeState.class);
    private static final RecordTable<ClockState> CLOCKS = new RecordTable<>("Clocks", ClockState.class);
    private static final RecordTable<TimerState> TIMERS = new RecordTable<>("Timers", TimerState.class);
    private static final RecordTable<SystemState> SYSTEMS = new RecordTable<>("Systems", SystemState.class);
    private static final RecordTable<Step> STEP = new RecordTable<>("Step", Step.class);
    private static final RecordTable<Counters> WORLD = new RecordTable<>("World", Counters.class);

    /** A part that no class stood for when the world was last restored. */
    record KeptPart(int entity, Saved part) {}

    /** @param signals every signal's number is below it */
    record Counters(long frame, long random, int signals) {}

    /** The latest tick. */
    record Step(float dt) {}

    private final List<Table> all;

    Tables(List<Table> all) {
        this.all = all;
    }

    /** Comes after all values, since it says how many signals they held. */
    static void write(BinaryWriter out, WorldImage image, int signals) {
        WORLD.write(out, List.of(new Counters(image.frame(), image.random(), signals)));
        STEP.write(out, image.lastDt() == 0 ? List.of() : List.of(new Step(image.lastDt())));
        out.table(GENERATIONS, image.generations().length);
        out.primitives(image.generations(), image.generations().length, Tag.INT);
        out.table(FREE, image.free().length);
        out.primitives(image.free(), image.free().length, Tag.INT);
        TREE.write(out, image.places());
        BEHAVIOURS.write(out, image.lives());
        CLOCKS.write(out, image.clocks());
        TIMERS.write(out, image.timers());
        SYSTEMS.write(out, image.systems());
    }

    List<Table> named(String name) {
        return all.stream().filter(table -> table.shape().name().equals(name)).toList();
    }

    Counters counters() {
        return only(WORLD.read(this), "World");
    }

    /** Its behaviours and its timers' actions are still stand-ins. */
    WorldImage image() {
        Counters counters = counters();
        return new WorldImage(
                counters.frame(),
                counters.random(),
                STEP.read(this).stream().findFirst().map(Step::dt).orElse(0f),
                ints(
                        only(named(GENERATIONS.name()), GENERATIONS.name()),
                        GENERATIONS.fields().get(0)),
                ints(only(named(FREE.name()), FREE.name()), FREE.fields().get(0)),
                TREE.read(this),
                BEHAVIOURS.read(this),
                CLOCKS.read(this),
                TIMERS.read(this),
                SYSTEMS.read(this));
    }

    List<Saved> singletons() {
        List<Saved> singletons = new ArrayList<>();
        named(SINGLETONS.name())
                .forEach(table ->
                        table.column(SINGLETONS.fields().get(0)).forEach(tree -> singletons.add(struct(tree))));
        return singletons;
    }

    /** The columns of a group's parts. */
    static List<List<?>> partsOf(Table group) {
        List<List<?>> parts = new ArrayList<>();
        for (int i = 0; i < group.shape().fields().size(); i++) {
            if (group.shape().fields().get(i).form().tag() == Tag.STRUCT) {
                parts.add(group.column(i));
            }
        }
        return parts;
    }

    static int[] ints(Table table, Shape.Field column) {
        return (int[]) ((Primitives) table.column(column)).copy();
    }

    static Saved struct(@Nullable Object tree) {
        if (tree instanceof Saved saved) {
            return saved;
        }
        throw new Damage("a part or a singleton is missing");
    }

    private static <T> T only(List<T> found, String table) {
        Damage.unless(found.size() == 1, "it needs exactly one " + table);
        return found.get(0);
    }
}
