package dev.keel.lua.internal.declared;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.data.Problems;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.DynamicValue;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Property;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.Values;
import dev.keel.scene.Asset;
import dev.keel.scene.DeclaredTypes;
import dev.keel.scene.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeclarationsTest {
    private static final String DOOR = """
            -- Not this.

            --- Slides open
            --- when its key is taken.
            ---@class Door
            local door = script "Door" { -- Nor this.
                -- How fast.
                speed = 2,
                coins = integer(3); label = "北门", -- On its sign.
                height = number(2, { min = 0, max = 10, unit = "m", category = "Size", formerName = { "tall" } }),
                mode = enum("slide", "swing"), stops = list(vec3(), { vec3(1, 2, 3) }), prices = map(number(), { a = 1 }),
                key = entity(), opened = signal(), seen = boolean({ state = true, readOnly = true }) --[[ Ever. ]]
            }
            component "Health" { points = 10 }
            """;

    @Reflect
    static class Loot {
        int gold = 1;
        Signal<Void> taken = new Signal<>();
    }

    @Reflect
    enum Rarity {
        COMMON,
        RARE
    }

    @TempDir
    Path folder;

    @BeforeEach
    void makeAProject() throws IOException {
        Files.writeString(folder.resolve("keel.json"), "{\"scene\": \"a.json\"}");
        Files.writeString(folder.resolve("a.json"), "{}");
    }

    private DeclaredTypes declare(String lua) throws IOException {
        Files.writeString(folder.resolve("a.lua"), lua);
        return Project.open(folder).declaredTypes();
    }

    private Type<?> first(String lua) throws IOException {
        DeclaredTypes declared = declare(lua);
        assertThat(declared.problems()).isEmpty();
        return declared.types().get(0);
    }

    @Test
    void fieldsKeepTheirOrderTooltipsAndOptions() throws IOException {
        Type<?> door = first(DOOR);
        assertThat(door.metadata().tooltip()).hasValue("Slides open when its key is taken.");
        assertThat(door.properties())
                .map(property ->
                        property.name() + ":" + property.metadata().tooltip().orElse(""))
                .containsExactly(
                        "speed:How fast.",
                        "coins:",
                        "label:On its sign.",
                        "height:",
                        "mode:",
                        "stops:",
                        "prices:",
                        "key:",
                        "opened:",
                        "seen:Ever.");
        assertThat(door.property("tall").metadata())
                .extracting(
                        Metadata::min,
                        Metadata::max,
                        height -> height.unit().get(),
                        height -> height.category().get())
                .containsExactly(0.0, 10.0, "m", "Size");
        assertThat(door.property("seen").metadata()).matches(seen -> seen.isState() && seen.isReadOnly());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2                                    | double                 | 2.0
            - .5e1                               | double                 | -5.0
            0x1.8                                | double                 | 1.5
            number({min = 3})                    | double                 | 3.0
            integer(9007199254740993)            | long                   | 9007199254740993
            integer(0xFFFFFFFFFFFFFFFF)          | long                   | -1
            integer(1e3)                         | long                   | 1000
            integer{max = -1.5}                  | long                   | -2
            true                                 | boolean                | true
            '\\u{1F600}\\xe5\\x8c\\x97\\65\\z  b'      | String                 | "😀北Ab"
            [==[a]]b]==]                         | String                 | "a]]b"
            text()                               | String                 | ""
            vec2(1, -2)                          | Vector2f               | Vector2f{x=1.0, y=-2.0}
            quat({state = true})                 | Quaternionf            | Quaternionf{x=0.0, y=0.0, z=0.0, w=1.0}
            asset "a.json"                       | Asset                  | a.json
            entity()                             | Entity                 | null
            enum("a b", "c", {default = "c"})    | T_x                    | c
            enum{"a", "b"}                       | T_x                    | a
            {1, 2.5}                             | List<Double>           | [1.0, 2.5]
            list(list(integer()), {{}, {1}})     | List<List<Long>>       | [[], [1]]
            list(text(), {state = true})         | List<String>           | []
            list({a = 1, b = ""}, {{a = 2}})     | List<T_x>              | [T_x{a=2.0, b=""}]
            map(enum("a", "b"), {["北"] = "b"})  | Map<String, T_x>       | {"北"=b}
            map(text(), {unit = "m"}, {})        | Map<String, String>    | {"unit"="m"}
            map(text(), {unit = "m"})            | Map<String, String>    | {}
            {a = {b = true}}                     | T_x                    | T_x{a=T_x_a{b=true}}
            struct("Rarity", "rare")             | Rarity                 | RARE
            struct("Vector4f", {w = 2})          | Vector4f               | Vector4f{x=0.0, y=0.0, z=0.0, w=2.0}
            signal(number())                     | Signal<Double>         | Signal(0 connected)
            signal{by = entity()}                | Signal<T_x>            | Signal(0 connected)
            """)
    void eachFormHasItsTypeAndDefault(String lua, String javaType, String value) throws IOException {
        Type<?> type = first("component 'T' { x = " + lua + " }");
        Property x = type.property("x");
        assertThat(x.valueType()).hasToString(javaType);
        assertThat(Values.toString(x.get(type.create()), x.valueType())).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            script "T" { x = 60 * 2 }                      | 1:21 | write the value out
            script "T" { x = math.pi }                     | 1:18 | write the value out
            script "T" { x = 1 y = 2 }                     | 1:20 | put a comma
            script "T" { x = 1，y = 2 }                    | 1:19 | plain commas
            script "T" { x = 1,                            | 1:20 | the end of the file
            script "T" { x = "a }                          | 1:18 | no closing quote
            script "T" { x = "C:\\dir" }                    | 1:18 | wrong escape
            script "T" { x = "\\xff" }                      | 1:18 | not UTF-8
            script "T" { x = 1e999 }                       | 1:18 | too large
            script "T" { x = 1.2.3 }                       | 1:18 | is no number
            script "T" { x = function() end }              | 1:18 | below the declaration
            script "T" { x = 1, x = 2 }                    | 1:21 | on line 1 already
            script "T" { ["a b"] = 1 }                     | 1:14 | cannot be a name
            script "T" { 1, 2 }                            | 1:12 | name = value
            script "T" { x = nil }                         | 1:18 | T.x: nil does not say
            script "T" { x = {} }                          | 1:18 | list(number())
            script "T" { x = {1, "a"} }                    | 1:22 | T.x[1]: expected a number
            script "T" { x = numbr(1) }                    | 1:18 | did you mean 'number'?
            script "T" { x = number(1, 2) }                | 1:28 | one default
            script "T" { x = integer(1.5) }                | 1:26 | a whole number
            script "T" { x = number(11, {max = 10}) }      | 1:18 | at most 10
            script "T" { x = number({min = 2, max = 1}) }  | 1:35 | min is above max
            script "T" { x = number({readonly = true}) }   | 1:26 | did you mean 'readOnly'?
            script "T" { x = text({min = 1}) }             | 1:24 | no option 'min'
            script "T" { x = text({state = 1}) }           | 1:32 | true or false
            script "T" { x = 1, y = text{formerName="x"} } | 1:21 | is in use
            script "T" { x = vec3(1, 2) }                  | 1:18 | takes 3 numbers
            script "T" { x = entity("Hero") }              | 1:25 | set it in the scene
            script "T" { x = enum("a", "a") }              | 1:18 | twice
            script "T" { x = enum("a", {default = "b"}) }  | 1:39 | one of a
            script "T" { x = list() }                      | 1:18 | what it holds
            script "T" { x = list(signal()) }              | 1:23 | cannot hold signals
            script "T" { x = list(number({min = 0})) }     | 1:23 | belong to a field
            script "T" { x = struct("Lot") }               | 1:18 | did you mean 'Loot'?
            script "two words"                             | 1:8  | cannot be a name
            script { x = 1 }                               | 1:1  | needs a name
            script(name)                                   | 1:8  | write the value out
            component "Vector3f"                           | 1:11 | Java types
            if a then script "T" {} end                    | 1:11 | top level
            """)
    void aMistakeHasItsPlaceAndLeavesTheTypeOut(String lua, String place, String words) throws IOException {
        DeclaredTypes declared = declare(lua);
        assertThat(declared.types()).isEmpty();
        assertThat(declared.problems())
                .singleElement()
                .asString()
                .startsWith("a.lua:" + place + ": ")
                .contains(words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-- script 'A'\n--[=[ ]] script 'B' ]=]",
                "print('script \"A\"', [[script 'B']], \"\\\" script 'C'\")",
                "game.script 'A'; game:component 'B'; myscript 'C'",
                "local function component(name) end\ncomponent 'A'",
                "local script = require 'other'\nscript 'A'",
                "for _, component in ipairs(all) do component('A') end",
                "local t = { script = 1, component = 2 }"
            })
    void whatOnlyLooksLikeADeclarationIsNone(String lua) throws IOException {
        assertThat(first(lua + "\nlocal x = 1 " + (lua.contains("local script") ? "component" : "script") + " 'Real'")
                        .name())
                .isEqualTo("Real");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "script('T', { x = 1 })",
                "script('T') { x = 1 }",
                "#!/usr/bin/lua '\nreturn script [[T]] ({ ['x'] = 1; })",
                "local script = script 'T' { x = 1 }",
                "function f() repeat if a then elseif b then end until c end script 'T' { x = 1 }"
            })
    void anyWayToCallDeclares(String lua) throws IOException {
        assertThat(first(lua).create()).hasToString("T{x=1.0}");
    }

    @Test
    void aFileReadsTheSameHoweverItWasSaved() throws IOException {
        Type<?> clean = first(DOOR);
        String windows = "\uFEFF" + DOOR.replace("\n", "\r\n");
        for (byte[] bytes : List.of(
                windows.getBytes(UTF_8),
                windows.getBytes(UTF_16LE),
                DOOR.replace('\n', '\r').getBytes(UTF_8))) {
            Files.write(folder.resolve("a.lua"), bytes);
            Type<?> read = Project.open(folder).types().get("Door");
            assertThat(read.create()).hasToString(clean.create().toString());
            assertThat(read.metadata().values()).isEqualTo(clean.metadata().values());
        }
    }

    @Test
    void aWorldListsTheTypesAndHearsOfEveryMistakeOnce() throws IOException {
        Files.writeString(
                folder.resolve("b.lua"), "script 'Door'\nscript 'Other'\ncomponent 'Bad' { a = nil, b = {} }");
        Files.writeString(folder.resolve("c.lua"), "component 'Camera' { picture = asset('a.jsn') }");
        declare(DOOR);
        List<Problem> heard = new ArrayList<>();
        try (World world = new World()) {
            world.onProblem(heard::add);
            assertThat(ScriptTypes.of(world)).isEmpty();
            Project project = Project.open(folder);
            project.load(world);
            project.load(world);
            assertThat(ScriptTypes.of(world))
                    .isSameAs(ScriptTypes.of(world))
                    .containsExactly(
                            new ScriptType(world.types().get("Door"), new Asset("a.lua"), true),
                            new ScriptType(world.types().get("Health"), new Asset("a.lua"), false),
                            new ScriptType(world.types().get("Camera"), new Asset("c.lua"), false));
        }
        assertThat(heard)
                .map(problem -> problem.location() + " " + problem.isError())
                .containsExactly(
                        "b.lua:2:1 true", "b.lua:1:8 true", "b.lua:3:23 true", "b.lua:3:32 true", "c.lua:1:38 false");
        assertThat(heard.get(1).cause()).endsWith("a.lua:6:21");
    }

    @Test
    void aProjectOpenedAgainReplacesAWorldsTypes() throws IOException {
        try (World world = new World()) {
            declare("component 'A' { x = 1 } component 'B'");
            Project.open(folder).load(world);
            declare("component 'A' { y = 2 }");
            Project.open(folder).load(world);
            assertThat(world.types().create("A")).hasToString("A{y=2.0}");
            assertThat(world.types().find("B")).isEmpty();
            assertThat(ScriptTypes.of(world))
                    .map(ScriptType::type)
                    .containsExactly(world.types().get("A"));
        }
    }

    @Test
    void theLargestTypeIsStoredAndQueriedAndSharesNothing() throws IOException {
        Type<?> big =
                first("component 'Big' { loot = struct('Loot'), done = signal(), marks = {1}, " + fields(197) + " }");
        try (World world = new World()) {
            List<Entity> all = IntStream.range(0, 3000)
                    .mapToObj(i -> world.spawn(big.create()))
                    .toList();
            for (Entity entity : all) {
                DynamicValue value = (DynamicValue) world.read(entity, big.javaClass());
                ((Loot) value.get("loot")).gold += entity.index();
                world.set(entity, value);
            }
            DynamicValue first = (DynamicValue) world.read(all.get(0), big.javaClass());
            DynamicValue last = (DynamicValue) world.read(all.get(2999), big.javaClass());
            assertThat(((Loot) last.get("loot")).gold)
                    .isEqualTo(1 + all.get(2999).index());
            assertThat(last.get("done")).isNotSameAs(first.get("done"));
            assertThat(((Loot) last.get("loot")).taken).isNotSameAs(((Loot) first.get("loot")).taken);
            assertThat(world.query().with(big.javaClass()).count()).isEqualTo(3000);
        }
    }

    private static String fields(int count) {
        return IntStream.range(0, count).mapToObj(i -> "f" + i + " = quat()").collect(joining(", "));
    }

    @Test
    void pastALimitADeclarationIsRefused() throws IOException {
        assertThat(declare("component 'T' {" + fields(5000) + "}").problems())
                .singleElement()
                .asString()
                .contains("at most 200 fields");
        assertThat(declare("component 'T' { x = " + "{".repeat(100_000)).problems())
                .singleElement()
                .asString()
                .contains("16 deep");
        assertThat(declare("component '" + "T".repeat(100_000) + "'").problems())
                .singleElement()
                .asString()
                .contains("50 characters");
    }

    @Test
    void aMangledFileGivesTypesOrPlacedProblems() throws IOException {
        Project project = Project.open(folder);
        TypeRegistry types = project.types();
        Random random = new Random(6);
        String[] pieces = {
            "{", "}", "(", ")", ",", "\"", "[[", "--", "nil", "-", "\\", "=", "{}", "list", "map", "struct", "signal",
            "😀", "1", "\n", ""
        };
        int refused = 0;
        for (int i = 0; i < 600; i++) {
            StringBuilder text = new StringBuilder(DOOR);
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(6), pieces[random.nextInt(pieces.length)]);
            Files.writeString(folder.resolve("a.lua"), text);
            Problems problems = new Problems();
            new ScriptTypeSource().declare(project.files(), types, problems).forEach(Type::create);
            types.remove("a.lua");
            assertThat(problems.list())
                    .as("%s", text)
                    .allMatch(problem -> problem.location().column() > 0);
            refused += problems.hasErrors() ? 1 : 0;
        }
        assertThat(refused).isBetween(100, 550);
    }
}
