package dev.keel.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.data.EveryKind.Ticket;
import dev.keel.data.internal.binary.BinaryReader;
import dev.keel.data.internal.binary.BinaryWriter;
import dev.keel.data.internal.binary.Binder;
import dev.keel.data.internal.binary.Catalog;
import dev.keel.data.internal.binary.Damage;
import dev.keel.data.internal.binary.JsonView;
import dev.keel.data.internal.binary.Losses;
import dev.keel.data.internal.binary.Saved;
import dev.keel.data.internal.binary.Shape;
import dev.keel.data.internal.binary.Tag;
import dev.keel.reflect.Expose;
import dev.keel.reflect.FormerName;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.Values;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Each "Before" class is saved, and read as the "After" class that it has become. */
class BinaryFormTest {
    private static final Shape TICKET = Shape.of("Ticket", new Shape.Field("number", Tag.INT));
    private static final Shape ONE = Shape.of("One", new Shape.Field("value", Tag.STRUCT));

    private final Losses losses = new Losses();

    private static Catalog catalog(Class<?>... classes) {
        TypeRegistry types = new TypeRegistry();
        for (Class<?> each : classes) {
            types.add("test", Type.of(each));
        }
        return new Catalog(types);
    }

    private ByteBuffer write(Object value, Class<?>... known) {
        BinaryWriter writer =
                new BinaryWriter(catalog(known), ticket -> new Saved(TICKET, ((Ticket) ticket).number()), losses, 0, 8);
        writer.table(ONE, List.of(new Saved(ONE, value)));
        return writer.finish();
    }

    private static Saved tree(ByteBuffer bytes) {
        return (Saved) BinaryReader.read(bytes).get(0).get(0).get(0);
    }

    private <T> T read(ByteBuffer bytes, Class<T> as, Class<?>... known) {
        Binder binder = new Binder(
                catalog(known),
                (tree, type) -> new Ticket(((Saved) tree).get("number", Integer.class)),
                losses,
                part -> {});
        return as.cast(binder.create(binder.migrate(tree(bytes)), Type.of(as)));
    }

    private List<String> warnings() {
        return losses.warnings().values().stream().map(Object::toString).toList();
    }

    private static Object any(long seed) {
        return EveryKind.any(Type.of(EveryKind.class).valueType(), new Random(seed), 0);
    }

    @Property(seed = "11", tries = 150)
    void aValueOfEveryKindComesBackEqualAndItsTreeIsWrittenAsTheSameBytes(@ForAll long seed) {
        ByteBuffer bytes = write(any(seed));
        EveryKind back = read(bytes, EveryKind.class, EveryKind.Pass.class, EveryKind.Raise.class);
        assertThat(back).usingRecursiveComparison().isEqualTo(any(seed));
        assertThat(Values.equal(back, any(seed))).isTrue();
        assertThat(write(tree(bytes))).isEqualTo(bytes);
        assertThat(warnings()).isEmpty();
    }

    @Property(seed = "12", tries = 100)
    void changedBytesAreRefusedOrReadButNeverBreakTheReader(@ForAll long seed) {
        Random random = new Random(seed);
        ByteBuffer sound = write(any(seed));
        for (int attempt = 0; attempt < 40; attempt++) {
            byte[] bytes = new byte[sound.limit()];
            sound.get(0, bytes);
            bytes[random.nextInt(sound.limit())] = (byte) random.nextInt();
            try {
                BinaryReader.read(ByteBuffer.wrap(bytes, 0, sound.limit()))
                        .forEach(table -> Json.compact(JsonView.of(table)));
            } catch (Damage refused) {
                assertThat(refused.getMessage()).isNotBlank();
            }
        }
    }

    @Reflect
    static final class Oddities {
        float notANumber;
        double endless;
        String halfAnEmoji = "";
        List<String> neverNull = new ArrayList<>();
        boolean[] flags = {};
        Map<String, Integer> sorted = new TreeMap<>();
        Map<String, Integer> hashed = new HashMap<>();

        @State
        int state;

        transient int cache = 5;

        @Expose
        int getTwice() {
            return 2 * state;
        }
    }

    @Test
    void whatOnlyARunningGameHoldsIsKeptAndTransientFieldsAreNot() {
        Oddities odd = new Oddities();
        odd.notANumber = Float.NaN;
        odd.endless = Double.NEGATIVE_INFINITY;
        odd.halfAnEmoji = "a" + "😀".charAt(0);
        odd.neverNull = null;
        odd.flags = new boolean[] {true, false, true};
        odd.state = 3;
        odd.cache = 9;
        Oddities back = read(write(odd), Oddities.class);
        assertThat(Values.equal(back, odd)).isTrue();
        assertThat(back.cache).isEqualTo(5);
        assertThat(warnings()).isEmpty();
    }

    @Test
    void aMapGoesOnOrderingItsKeysAsItsDefaultDoes() {
        Oddities odd = new Oddities();
        odd.sorted.put("m", 1);
        odd.hashed.put("m", 1);
        Oddities back = read(write(odd), Oddities.class);
        back.sorted.put("a", 2);
        back.hashed.put("a", 2);
        assertThat(back.sorted.keySet()).containsExactly("a", "m");
        assertThat(back.hashed.keySet()).containsExactly("a", "m");
    }

    enum MoodBefore {
        CALM,
        CROSS,
        SAD
    }

    @Reflect
    enum MoodAfter {
        @FormerName("CROSS")
        ANGRY,
        GLAD,
        CALM
    }

    @Reflect
    static final class SizeBefore {
        float x = 2;
    }

    @Reflect
    @FormerName("SizeBefore")
    static final class SizeAfter {
        float x;
        float y;

        SizeAfter withY(float y) {
            this.y = y;
            return this;
        }
    }

    @Reflect
    static final class HeroBefore {
        int hp = 7;
        short level = 3;
        float speed = 0.1f;
        int coins = 12;
        char initial = 'k';
        int[] scores = {1, 2};
        Optional<String> title = Optional.of("Sir");
        String motto = "on";
        List<MoodBefore> moods = List.of(MoodBefore.CALM, MoodBefore.CROSS);
        SizeBefore size = new SizeBefore();
    }

    @Reflect
    static final class HeroAfter {
        SizeAfter size = new SizeAfter().withY(1);
        List<MoodAfter> moods = List.of();
        Optional<String> motto = Optional.empty();
        String title = "";
        Set<Long> scores = Set.of();
        String initial = "";
        float coins;
        double speed;
        long level;
        String added = "default";

        @FormerName("hp")
        Integer health = 100;
    }

    @Test
    void fieldsMayBeAddedReorderedWidenedAndRenamedAndSoMayConstantsAndClasses() {
        HeroAfter hero = read(write(new HeroBefore()), HeroAfter.class, SizeAfter.class);
        assertThat(Values.toString(hero))
                .isEqualTo("HeroAfter{size=SizeAfter{x=2.0, y=1.0}, moods=[CALM, ANGRY], motto=Optional[\"on\"],"
                        + " title=\"Sir\", scores=[1, 2], initial=\"k\", coins=12.0, speed=" + (double) 0.1f
                        + ", level=3, added=\"default\", health=7}");
        assertThat(warnings()).isEmpty();
    }

    @Reflect
    static final class LossBefore {
        int gone = 1;
        long wide = 1L << 40;
        String word = "high";
        double exact = 0.1;
        MoodBefore mood = MoodBefore.SAD;
        SizeBefore size = new SizeBefore();
        List<EveryKind.Move> moves = List.of(new EveryKind.Raise(), new EveryKind.Pass(), new EveryKind.Raise());
    }

    @Reflect
    static final class LossAfter {
        int wide = 4;
        float word = 5;
        float exact;
        MoodAfter mood = MoodAfter.GLAD;
        SizeAfter size = new SizeAfter();
        List<EveryKind.Move> moves = List.of();
    }

    @Test
    void whatCannotBeCarriedTakesTheDefaultAndIsReported() {
        LossAfter after = read(write(new LossBefore()), LossAfter.class, EveryKind.Pass.class);
        assertThat(Values.toString(after))
                .isEqualTo(
                        "LossAfter{wide=4, word=5.0, exact=0.1, mood=GLAD, size=SizeAfter{x=2.0, y=0.0}, moves=[Pass{}]}");
        assertThat(warnings())
                .satisfiesExactly(
                        gone -> assertThat(gone).contains("LossAfter.gone", "@FormerName(\"gone\")"),
                        wide -> assertThat(wide).contains("LossAfter.wide", "outside the range of the type int"),
                        word -> assertThat(word).contains("expected a number, found \"high\""),
                        exact -> assertThat(exact).contains("LossAfter.exact", "rounded"),
                        mood -> assertThat(mood).contains("found \"SAD\""),
                        size -> assertThat(size).contains("SizeBefore is read as a SizeAfter"),
                        moves -> assertThat(moves).contains("no Move type 'Raise'", "and 1 more"));
    }

    @Reflect
    static final class Doubling implements Migration {
        @Override
        public String type() {
            return "SizeBefore";
        }

        @Override
        public void migrate(SavedValue old) {
            old.set("x", 2 * old.number("x"));
        }
    }

    @Test
    void aMigrationRunsOnValuesOlderThanItselfAndOnNoOthers() {
        Class<?>[] today = {SizeAfter.class, Doubling.class};
        HeroAfter once = read(write(new HeroBefore()), HeroAfter.class, today);
        assertThat(once.size.x).isEqualTo(4);
        assertThat(read(write(once, today), HeroAfter.class, today).size.x).isEqualTo(4);
        assertThat(warnings()).isEmpty();
    }

    @Reflect
    static class Link {
        Link next;
    }

    @Test
    void aValueThatContainsItselfIsRefusedByName() {
        Link link = new Link();
        link.next = link;
        assertThatThrownBy(() -> write(link))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("Link.next: this contains itself");
    }

    @Test
    void aValueOfAClassThatIsNotReflectedIsReportedOnSavingAndOnReading() {
        Link link = new Link();
        link.next = new Link() {};
        assertThat(read(write(link), Link.class).next).isNull();
        assertThat(warnings())
                .satisfiesExactly(
                        saving -> assertThat(saving).contains("Link.next: this is not saved", "is not reflected"),
                        reading -> assertThat(reading).contains("could not be saved"));
    }
}
