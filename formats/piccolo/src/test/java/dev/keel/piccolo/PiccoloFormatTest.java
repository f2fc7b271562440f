package dev.keel.piccolo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.data.Json;
import dev.keel.ecs.World;
import dev.keel.gameplay.particles.ParticleSettings;
import dev.keel.physics.GroundPlane;
import dev.keel.reflect.Component;
import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import dev.keel.scene.Scene;
import dev.keel.scene.ScenePaths;
import dev.keel.scene.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Small projects, written with single quotes, for what the sample projects do not show. */
class PiccoloFormatTest {
    private static final String MOTOR =
            "{'$context': {'motor_res': {'move_speed': 2, 'jump_height': 1}}, '$typeName': 'MotorComponent'}";

    @TempDir
    Path folder;

    private final World world = new World();
    private final List<String> warnings = new ArrayList<>();

    /** A component of a fork, declared once as a plain class. */
    @Component
    static class FuelComponent {
        float litresLeft = 1;
        int max_litres;
    }

    @BeforeEach
    void writeWorld() throws IOException {
        world.onProblem(problem -> warnings.add(problem.toString()));
        write("asset/world/hello.world.json", "{'name': 'W', 'default_level_url': 'asset/a.level.json'}");
    }

    private void write(String file, String json) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), json.replace('\'', '"'));
    }

    private Scene load(String level) throws IOException {
        write("asset/a.level.json", level);
        return Project.open(folder, new PiccoloFormat()).load(world);
    }

    private Scene loadObject(String definition, String instance) throws IOException {
        write("asset/a.object.json", "{'components': [" + definition + "]}");
        return load("{'objects': [{'name': 'A', 'definition': 'asset/a.object.json', 'instanced_components': ["
                + instance + "]}]}");
    }

    private List<String> values(String... paths) {
        return Stream.of(paths)
                .map(path -> Json.compact(ScenePaths.bind(world, path).read()).replace('"', '\''))
                .toList();
    }

    @Test
    void theGlobalParticleFileSetsWhatEmittersShare() throws IOException {
        write(
                "asset/global/particle.global.json",
                "{'emit_gap': 4, 'emit_count': 10, 'time_step': 0.5, 'gravity': {'z': -30}, 'max_life': 1,"
                        + " 'particle_billboard_texture_path': 'asset/spark.hdr',"
                        + " 'piccolo_logo_texture_path': 'resource/absent.png'}");
        write("asset/spark.hdr", "");
        load("{'objects': []}");

        ParticleSettings settings = ParticleSettings.in(world);
        assertThat(List.of(settings.density, settings.timeScale, settings.acceleration.z))
                .containsExactly(5f, 30f, -30f);
        assertThat(settings.texture).isEqualTo(new Asset("asset/spark.hdr"));
        assertThat(settings.stencil).isNull();
        assertThat(warnings).isEmpty();
    }

    @Test
    void anInstancesComponentReplacesItsDefinitionsWhole() throws IOException {
        loadObject(
                MOTOR
                        + ", {'$typeName': 'TransformComponent', '$context': {'transform': {'position': {'x': 1, 'y': 1}, 'scale': {'y': 5}}}}",
                "{'$typeName': 'MotorComponent', '$context': {'motor_res': {'jump_height': 3}}},"
                        + "{'$typeName': 'TransformComponent', '$context': {'transform': {'position': null, 'scale': {'x': 2}, 'rotation': {}}}}");
        assertThat(values("A/Motor.jumpHeight", "A/Motor.moveSpeed", "A/Transform"))
                .containsExactly("3", "0", "{'position':[0,0,0],'rotation':[0,0,0,1],'scale':[2,1,1]}");
        assertThat(warnings).isEmpty();
    }

    @Test
    void absentKeysTakePiccolosDefaultsNotKeels() throws IOException {
        loadObject(
                MOTOR
                        + ", {'$typeName': 'CameraComponent', '$context': {'camera_res': {'parameter': {'$typeName': 'ThirdPersonCameraParameter'}}}}",
                "");
        assertThat(values(
                        "A/Motor.controllerConfig",
                        "A/Motor.moveAcceleration",
                        "A/Camera.parameter.fov",
                        "A/Camera.parameter.verticalOffset",
                        "Stage.gravity"))
                .containsExactly("null", "0", "50", "2.5", "[0,0,-9.8]");
    }

    @Test
    void whatPiccolosEditorSavesLoadsWithoutAWarning() throws IOException {
        write("asset/a.object.json", "{'components': []}");
        load(
                "{'objects': [{'name': 'A', 'definition': 'D:\\\\Piccolo\\\\bin\\\\asset\\\\a.object.json', 'instanced_components': [{'$typeName': 'MotorComponent',"
                        + " '$context': {'is_moving': true, 'motor_res': {'controller_config': {'$typeName': '*', '$context': {}}}}}]}]}");
        assertThat(values("A/Motor.isMoving", "A/Motor.controllerConfig")).containsExactly("false", "null");
        assertThat(warnings).isEmpty();
    }

    @Test
    void ofTwoComponentsOfOneTypeTheFirstIsKept() throws IOException {
        loadObject(MOTOR + ", " + MOTOR.replace("'move_speed': 2", "'move_speed': 9"), "");
        assertThat(values("A/Motor.moveSpeed")).containsExactly("2");
        assertThat(warnings).singleElement().asString().contains("a second Motor is ignored");
    }

    @Test
    void aForksComponentLoadsIntoAClassOfItsNameOrIsKeptAsItWas() throws IOException {
        Scene scene = loadObject(
                "{'$typeName': 'FuelComponent', '$context': {'litres_left': 4, 'max_litres': 9}}, {'$typeName': 'LightComponent', '$context': {'light_res': {'a_b': 1.0}}}",
                "");
        assertThat(Json.compact(scene.dump()))
                .contains(
                        "\"FuelComponent\":{\"litresLeft\":4,\"max_litres\":9},\"LightComponent\":{\"light_res\":{\"a_b\":1.0}}");
        assertThat(warnings)
                .singleElement()
                .asString()
                .startsWith("asset/a.object.json:1:112: warning: A/LightComponent: unknown component");
    }

    @Test
    void aValueOfTheWrongTypeIsPlacedInPiccolosOwnFile() {
        assertThatThrownBy(() -> loadObject("\n" + MOTOR.replace("1", "'high'"), ""))
                .hasMessage("asset/a.object.json:2:61: A/Motor.jumpHeight: expected a number, found \"high\"");
    }

    @Test
    void aMisspeltKeyIsCorrectedInPiccolosSpelling() throws IOException {
        loadObject(MOTOR.replace("jump_height", "jump_hieght"), "");
        assertThat(warnings).singleElement().asString().endsWith("did you mean 'jump_height'?");
    }

    @Test
    void anObjectWhoseDefinitionIsMissingIsLeftOut() throws IOException {
        Scene scene = load(
                "{'character_name': 'a/b', 'objects': [{'name': 'A', 'definition': 'asset/gone.json'}, {'name': 'a/b'}]}");
        assertThat(scene.objects()).containsExactly(Stage.of(world).player);
        assertThat(warnings).singleElement().asString().contains("asset/gone.json", "left out");
    }

    @Test
    void longPathsAreAliases() throws IOException {
        loadObject(MOTOR, "");
        assertThat(values(
                        "A/MotorComponent.m_motor_res.m_jump_height",
                        "A/MotorComponent.m_is_moving",
                        "A/TransformComponent.m_transform.m_scale.x"))
                .containsExactly("1", "false", "1");
    }

    @Test
    void theEditorsIniChoosesTheWorld() throws IOException {
        write("PiccoloEditor.ini", "BinaryRootFolder=.\r\nDefaultWorld=asset/other.world.json\r\n");
        write("asset/other.world.json", "{'name': 'Other', 'level_urls': ['asset/b.level.json']}");
        write("asset/b.level.json", "{}");
        assertThat(load("{}").file()).isEqualTo(new Asset("asset/b.level.json"));
    }

    @Test
    void aLevelWithGravityAsANumberHasTheGroundThatPiccoloThenAssumed() throws IOException {
        load("{'gravity': {'z': -15}}");
        assertThat(world.findSingleton(GroundPlane.class)).isEmpty();
        load("{'gravity': 15}");
        assertThat(values("Stage.gravity", "GroundPlane.height")).containsExactly("[0,0,-15]", "0");
    }

    @Test
    void theFirstDialectHasItsComponentsInFilesOfTheirOwn() throws IOException {
        write(
                "asset/world/hello.world.json",
                "{'name': 'Old', 'levels': ['asset/a.level.json', 'asset/unused.level.json']}");
        write("asset/a.object.json", "{'components': ['asset/motor.component.json']}");
        write("asset/motor.component.json", "{'type_name': 'MotorComponent', 'component': 'asset/motor.json'}");
        write("asset/motor.json", "{'move_speed': 5}");
        write("asset/body.component.json", "{'type_name': 'RigidBodyComponent', 'component': 'asset/body.json'}");
        write(
                "asset/body.json",
                "{'shapes': [{'$typeName': 'RigidBodyBoxShape', '$context': {'local_transform': {'translation': {'z': 1}}, 'half_extents': {'x': 2}}}]}");
        Scene scene =
                load("{'gravity': 9, 'character_index': 2, 'objects': [{'name': 'A', 'definition': 'asset/gone.json'},"
                        + "{'name': 'A', 'definition': 'asset/a.object.json', 'instance_components': ['asset/body.component.json']},"
                        + "{'name': 'A', 'definition': 'asset/a.object.json', 'transform': {'position': {'y': 7}}}]}");

        assertThat(Stage.of(world).player).isEqualTo(scene.objects().get(1));
        assertThat(values("A[1]/Transform.position", "A[1]/Motor.moveSpeed", "A[1]/Motor.maxMoveSpeedRatio"))
                .containsExactly("[0,7,0]", "5", "1");
        assertThat(values(
                        "A/RigidBody.shapes[0].geometry.halfExtents", "A/RigidBody.shapes[0].localTransform.position"))
                .containsExactly("[2,0.5,0.5]", "[0,0,1]");
        assertThat(warnings).singleElement().asString().contains("asset/gone.json");
    }

    @Test
    void anIniInAChineseCodePageIsStillRead() throws IOException {
        write("asset/other.world.json", "{'name': 'Other', 'level_urls': ['asset/a.level.json']}");
        Files.writeString(
                folder.resolve("PilotEditor.ini"),
                "FontFile=字体.ttf\nDefaultWorld=asset/other.world.json",
                java.nio.charset.Charset.forName("GBK"));
        assertThat(Project.open(folder, new PiccoloFormat()).name()).isEqualTo("Other");
    }
}
