package dev.keel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion;
import dev.keel.data.Json;
import dev.keel.ecs.World;
import dev.keel.reflect.Component;
import dev.keel.reflect.Expose;
import dev.keel.reflect.FormerName;
import dev.keel.reflect.Meta;
import dev.keel.reflect.Out;
import dev.keel.reflect.Range;
import dev.keel.reflect.Unit;
import dev.keel.scene.ScenePaths;
import dev.keel.scene.Up;
import dev.keel.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Slow
class TypesCommandTest {
    private static final JsonSchemaFactory VALIDATORS = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7);

    /** A user's own class, which the command has never heard of. */
    @Component
    static class Jetpack {
        /** How much is left, "in all" --]] %s. */
        @Range(min = 0, max = 50)
        @Unit("l")
        @FormerName("petrol")
        float fuel = 20;

        Optional<Up> nozzle = Optional.empty();

        @Meta(key = "odd", value = "\n")
        int end;

        @Expose
        boolean burn(float seconds, Out<Float> left) {
            left.set(fuel - seconds);
            return seconds < fuel;
        }
    }

    private static List<String> complaints(String json) {
        return complaints(VALIDATORS.getSchema(Run.keel("types", "--schema").out()), json);
    }

    private static List<String> complaints(JsonSchema schema, String json) {
        return schema.validate(Json.compact(Json.parse(json, "scene")), InputFormat.JSON).stream()
                .map(Object::toString)
                .toList();
    }

    @Test
    void theListHasEveryTypeUnderItsModuleWithItsMembers() {
        assertThat(Run.keel("types", Run.playground()).out())
                .containsSubsequence(
                        "# dev.keel.gameplay",
                        "Motor  (behaviour, dev.keel.gameplay.Motor)",
                        "float jumpHeight = ",
                        "void getOffStuckDead()",
                        "# dev.keel.scene",
                        "Vector3f scale = [1,1,1]");
    }

    @Test
    void oneTypeComesWithItsTooltips() {
        assertThat(Run.keel("types", "--type", "Jetpack").out().lines())
                .containsSubsequence(
                        "    A user's own class, which the command has never heard of.",
                        "  float fuel = 20  [l, at least 0, at most 50, was petrol]",
                        "      How much is left, \"in all\" --]] %s.",
                        "  boolean burn(float seconds, Out<Float> left)");
        assertThat(Run.keel("types", "--type", "Geometry").out())
                .contains("Subtypes: Box, Capsule, ConvexHull, Sphere, TriangleMesh");
    }

    @Test
    void aMisspeltTypeOrTwoFormsAtOnceIsAWrongCall() {
        Run misspelt = Run.keel("types", "--type", "Moter");
        assertThat(misspelt.status()).isEqualTo(2);
        assertThat(misspelt.err()).contains("did you mean 'Motor'?");
        assertThat(Run.keel("types", "--lua", "--schema").status()).isEqualTo(2);
    }

    @Test
    void theSchemaIsValidAndAcceptsEveryFileOfThePlayground() throws IOException {
        // The validator has this schema of schemas in its jar.
        JsonSchema draft = VALIDATORS.getSchema(SchemaLocation.of("classpath:draft-07/schema"));
        assertThat(draft.validate(Run.keel("types", "--schema").out(), InputFormat.JSON))
                .isEmpty();
        JsonSchema own = VALIDATORS.getSchema(
                Run.keel("types", Run.playground(), "--schema").out());
        try (Stream<Path> files = Files.walk(Run.playground())) {
            assertThat(files.filter(file -> file.toString().matches(".*\\.(scene|prefab)\\.json")))
                    .hasSizeGreaterThan(1)
                    .allSatisfy(file ->
                            assertThat(complaints(own, Files.readString(file))).isEmpty());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "Jetpack": {"petrol": 50, "nozzle": "z"}, "Motor": null                    | true
            "Transform": {"position": {"x": 1}, "rotation": [0, 0, 0, 1]}              | true
            "Camera": {"parameter": {"$type": "FreeCamera", "speed": 1}}               | true
            "Jetpack": {"fuel": {"$range": [1, 9], "step": 2}}                         | true
            "Transform": {"scale": {"$pick": [[1, 1, 1], [2, {"$range": [1, 2]}, 2]]}} | true
            "Jetpack": {"fuel": {"$range": [1]}}                                       | false
            "Jetpack": {"fuel": {"$pick": [1], "wieghts": [1]}}                        | false
            "Provenance": {}                                                           | false
            "Jetpack": {"fuel": 51}                                                    | false
            "Jetpack": {"nozzle": "sideways"}                                          | false
            "Jetpak": {}                                                               | false
            "Motor": {"isMoving": true}                                                | false
            "Transform": {"rotation": [0, 0, 0]}                                       | false
            "Camera": {"parameter": {"$type": "FirstPerson", "speed": 1}}              | false
            """)
    void theSchemaAgreesWithTheLoader(String components, boolean fine, @TempDir Path folder) throws IOException {
        String scene = "{\"keel\": 1, \"objects\": [{\"children\": [{\"components\": {" + components + "}}]}]}";
        Files.writeString(folder.resolve("keel.json"), "{\"scene\": \"a.json\"}");
        Files.writeString(folder.resolve("a.json"), scene);
        assertThat(Run.keel("dump", folder).err().isEmpty()).isEqualTo(fine);
        assertThat(complaints(scene).isEmpty()).isEqualTo(fine);
    }

    @Test
    void theLuaStubsDescribeJavaAndOfferOnlyPathsThatWork() {
        String stubs = Run.keel("types", "--lua").out();
        assertThat(stubs)
                .contains(
                        "---@class Jetpack",
                        "---@type integer\nclass[\"end\"] = nil",
                        "---@return boolean\n---@return number\nfunction class:burn(seconds) end",
                        "\nInput = class",
                        "---| \"Transform.position.x\"");

        try (World world = new World()) {
            assertThat(Pattern.compile("---\\| \"(\\w+\\..*)\"").matcher(stubs).results())
                    .hasSizeGreaterThan(30)
                    .allSatisfy(path ->
                            assertThat(ScenePaths.part(world, path.group(1))).hasToString(path.group(1)));
        }
    }

    @Test
    void aFieldOfAUsersClassLoadsIsSetAndTracedAndReachesLuaWithNoOtherLine(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("keel.json"), "{\"scene\": \"a.json\"}");
        Files.writeString(folder.resolve("a.json"), """
                {"objects": [{"name": "A", "components": {"Jetpack": {"fuel": 9},
                  "Script": {"luaScript": "set_float(GameObject, 'Jetpack.fuel', get_float(GameObject, 'Jetpack.fuel') - get_int(GameObject, 'Jetpack.end'))"}}}]}""");
        assertThat(Run.keel(
                                "play",
                                folder,
                                "--headless",
                                "--frames",
                                2,
                                "--set",
                                "A/Jetpack.end=2",
                                "--trace",
                                "A/Jetpack.fuel")
                        .jsonLines())
                .extracting(line -> line.at("values", "A/Jetpack.fuel").number())
                .containsExactly(9d, 7d, 5d);
    }
}
