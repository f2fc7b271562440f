package dev.keel.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.reflect.FormerName;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueReaderTest {
    private static final TypeRegistry TYPES = TypeRegistry.load(ValueReaderTest.class.getClassLoader());

    enum Team {
        RED,
        BLUE
    }

    @Reflect(tuple = true, optionalTail = 1)
    static class Spot {
        float x;
        float y;
        float z = 7;
    }

    @Reflect
    sealed interface Gun permits Laser, Cannon {}

    static final class Laser implements Gun {
        int power = 1;
        int heat = 1;
    }

    record Cannon(int low, int high) implements Gun {
        Cannon {
            if (low > high) {
                throw new IllegalArgumentException("low is above high");
            }
        }
    }

    @Reflect
    static class Ship {
        static final Spot HARBOUR = new Spot();

        String name = "";
        char mark = 'a';
        boolean docked;
        long id;
        float drag;
        double mass;

        @Range(min = 0, max = 9)
        @FormerName("men")
        byte crew;

        Team team = Team.RED;
        Spot spot = HARBOUR;
        Gun gun = new Laser();
        List<Gun> spares = new ArrayList<>();
        Set<Team> allies = new LinkedHashSet<>();
        int[][] grid = {};
        Map<Integer, Optional<Spot>> stops = new LinkedHashMap<>();

        @State
        float wake;
    }

    private final Problems problems = new Problems();

    private Ship read(String... layers) {
        Ship ship = new Ship();
        for (String json : layers) {
            ship = (Ship) new ValueReader(TYPES, References.NONE, problems)
                    .read(Json.parse(json, "f"), Type.of(Ship.class).valueType(), ship, "Ship");
        }
        return ship;
    }

    @Test
    void layersMergeFieldByFieldButReplaceListsWhole() {
        Ship ship = read(
                "{\"spot\": [1, 2], \"gun\": {\"power\": 5}, \"allies\": [\"red\"], \"men\": 3}",
                "{\"spot\": {\"y\": 4}, \"gun\": {\"$type\": \"Laser\", \"heat\": 6}, \"allies\": [\"BLUE\"]}");
        assertThat(problems.list()).isEmpty();
        assertThat(Json.compact(new ValueWriter(References.NONE).write(ship)))
                .contains(
                        "\"crew\":3",
                        "\"spot\":[1,4,7]",
                        "{\"$type\":\"Laser\",\"power\":5,\"heat\":6}",
                        "\"allies\":[\"BLUE\"]");
    }

    @Test
    void aSlotWhoseTypeChangesStartsAfresh() {
        assertThat(read("{\"gun\": {\"$type\": \"Cannon\", \"low\": 2, \"high\": 3}}").gun)
                .isEqualTo(new Cannon(2, 3));
    }

    @Test
    void aDefaultThatIsASharedConstantIsLeftAlone() {
        assertThat(read("{\"spot\": [5, 5]}").spot.x).isEqualTo(5);
        assertThat(Ship.HARBOUR.x).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"drag": "high"}   | f:1:10: Ship.drag: expected a number, found "high"
            {"drag": 1e39}     | f:1:10: Ship.drag: 1e39 is outside the range of the type float
            {"drag": null}     | f:1:10: Ship.drag: expected a number, found null
            {"crew": 10}       | f:1:10: Ship.crew: must be at most 9, found 10
            {"id": 1.5}        | f:1:8: Ship.id: expected a whole number, found 1.5
            {"id": 1e99999999999} | f:1:8: Ship.id: 1e99999999999 is outside the range of the type long
            {"team": "green"}  | f:1:10: Ship.team: expected one of RED, BLUE, found "green"
            {"spot": [1]}      | f:1:10: Ship.spot: expected [x, y, z], found a list of 1
            {"grid": [[true]]} | f:1:12: Ship.grid[0][0]: expected a whole number, found true
            {"stops": {"x": null}} | f:1:12: Ship.stops["x"]: expected a whole number, found "x"
            {"spares": [{}]}   | f:1:13: Ship.spares[0]: expected an object with a "$type", found none. Fix: use one of Cannon, Laser
            {"gun": {"$type": "Cannon", "low": 1}} | f:1:9: Ship.gun: Cannon refuses these values: low is above high
            {"gun": {"$type": "Lazer"}} | f:1:19: warning: Ship.gun: unknown Gun type 'Lazer' is ignored. Fix: did you mean 'Laser'?
            {"nmae": "x"}      | f:1:2: warning: Ship: unknown key 'nmae' is ignored. Fix: did you mean 'name'?
            {"wake": 1}        | f:1:2: warning: Ship: 'wake' is ignored: the running game computes it
            """)
    void whatDoesNotFitIsPlacedAndExplained(String json, String message) {
        read(json);
        assertThat(problems.list()).singleElement().hasToString(message);
    }

    @Test
    void everyErrorIsListedAndARepeatedWarningIsCounted() {
        read(
                "{\"drag\": [], \"mass\": {}, \"spares\": [{\"$type\": \"Laser\", \"old\": 1}, {\"$type\": \"Laser\", \"old\": 1}]}");
        assertThat(problems.list())
                .extracting(Problem::cause)
                .containsExactly(
                        "expected a number, found a list",
                        "expected a number, found an object",
                        "unknown key 'old' is ignored (and 1 more like it in this file)");
    }

    @Property(seed = "4", tries = 300, edgeCases = EdgeCasesMode.NONE)
    void whatIsWrittenReadsBackExactly(
            @ForAll String name,
            @ForAll char mark,
            @ForAll long bits,
            @ForAll @Size(max = 3) int[] row,
            @ForAll Set<Team> allies,
            @ForAll short low) {
        Ship ship = new Ship();
        ship.name = name;
        ship.mark = mark;
        ship.id = bits;
        ship.drag = Float.isFinite(Float.intBitsToFloat((int) bits)) ? Float.intBitsToFloat((int) bits) : -0f;
        ship.mass = Double.isFinite(Double.longBitsToDouble(bits)) ? Double.longBitsToDouble(bits) : -0d;
        ship.grid = new int[][] {row, {}};
        ship.allies = allies;
        ship.spares = List.of(new Cannon(low, low + 1), new Laser());
        ship.stops = Map.of((int) low, Optional.of(new Spot()), low + 1, Optional.empty());

        Ship read =
                read(Json.pretty(new ValueWriter(References.NONE).withoutState().write(ship)));
        assertThat(problems.list()).isEmpty();
        assertThat(read).usingRecursiveComparison().isEqualTo(ship);
    }
}
