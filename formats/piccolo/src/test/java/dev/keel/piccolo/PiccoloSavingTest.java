package dev.keel.piccolo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.data.Json;
import dev.keel.ecs.World;
import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import dev.keel.scene.SceneEditor;
import dev.keel.scene.ScenePaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A small project, written and read with single quotes. */
class PiccoloSavingTest {
    private static final String LEVEL = "asset/a.level.json";
    private static final String ROBOT = "asset/robot.object.json";
    private static final String MOTOR =
            "{'$context': {'is_moving': true, 'motor_res': {'move_speed': 2.0, 'dash': 1, 'jump_height': 1}}, '$typeName': 'MotorComponent'}";
    private static final String TEXT = """
            {
              'gravity': {'z': -15.0},
              'character_name': 'A',
              'objects': [
                {'name': 'Gone', 'definition': 'asset/gone.object.json'},
                {'name': 'A', 'stale': 1, 'definition': 'C:/game/asset/robot.object.json', 'instanced_components': []},
                {'name': 'B', 'definition': 'asset/robot.object.json', 'instanced_components': [
                  {'$typeName': 'JetComponent', '$context': {'thrust': 1e-06}},
                  {'$typeName': 'TransformComponent', '$context': {'transform': {'rotation': {}, 'position': {'x': 1.0}}}}
                ]}
              ]
            }""";

    @TempDir
    Path folder;

    @BeforeEach
    void writeProject() throws IOException {
        write(LEVEL, TEXT);
        write(
                ROBOT,
                "{'components': [" + MOTOR
                        + ", {'$typeName': 'MeshComponent', '$context': {'mesh_res': {'sub_meshes': [{}]}}}]}");
        write(
                "asset/global/rendering.global.json",
                "{'enable_fxaa': true, 'sky_color': {'r': 0.5, 'g': 0.5, 'b': 0.5}}");
    }

    private void write(String file, String json) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), json.replace('\'', '"'));
    }

    private String read(String file) throws IOException {
        return Files.readString(folder.resolve(file)).replace('"', '\'');
    }

    private SceneEditor open() {
        return SceneEditor.open(Project.open(folder, new PiccoloFormat()));
    }

    private String loaded(String path) {
        World world = new World();
        world.onProblem(problem -> {});
        Project.open(folder, new PiccoloFormat()).load(world);
        return Json.compact(ScenePaths.bind(world, path).read()).replace('"', '\'');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            B/Transform.position.x                        | 5         | {'x': 1.0}       | {'x': 5}
            B/TransformComponent.m_transform.m_position.z | 5         | {'x': 1.0}       | {'x': 1.0, 'z': 5}
            B/Transform.rotation                          | [0,0,1,0] | 'rotation': {}   | 'rotation': {'z': 1, 'w': 0}
            Stage.gravity.z                               | -3        | -15.0            | -3
            Stage.player                                  | B         | _name': 'A'      | _name': 'B'
            Stage.player                                  | null      | _name': 'A'      | _name': ''
            """)
    void anEditChangesOnlyItsOwnText(String path, String value, String before, String after) throws IOException {
        SceneEditor editor = open();
        editor.set(path, value);
        assertThat(editor.save()).containsExactly(new Asset(LEVEL));
        assertThat(read(LEVEL)).isEqualTo(TEXT.replace(before, after));
    }

    @Test
    void anOverrideCopiesOnlyThatComponentAndARevertTakesItOut() throws IOException {
        SceneEditor editor = open();
        editor.set("A/Motor.jumpHeight", "5");
        editor.save();
        assertThat(read(LEVEL)).isEqualTo(TEXT.replace("[]", "[" + MOTOR.replace("height': 1", "height': 5") + "]"));

        SceneEditor again = open();
        again.revert("A/Motor.jumpHeight");
        again.save();
        assertThat(read(LEVEL)).isEqualTo(TEXT);
    }

    @Test
    void anAppliedOverrideGoesToTheDefinitionAndTheLightToItsOwnFile() throws IOException {
        SceneEditor editor = open();
        editor.set("A/Motor.jumpHeight", "5");
        editor.apply("A/Motor.jumpHeight");
        editor.set("Lighting.skyColor.g", "1");
        assertThat(editor.save()).hasSize(2).doesNotContain(new Asset(LEVEL));
        assertThat(read(ROBOT)).contains(MOTOR.replace("height': 1", "height': 5"));
        assertThat(read("asset/global/rendering.global.json"))
                .isEqualTo("{'enable_fxaa': true, 'sky_color': {'r': 0.5, 'g': 1, 'b': 0.5}}");
    }

    @Test
    void aDefinitionIsEditedAsAPrefab() throws IOException {
        SceneEditor editor = SceneEditor.open(Project.open(folder, new PiccoloFormat()), ROBOT);
        editor.set("Motor.moveSpeed", "3");
        editor.removeComponent("", "Mesh");
        assertThat(editor.save()).containsExactly(new Asset(ROBOT));
        assertThat(read(ROBOT)).isEqualTo("{'components': [" + MOTOR.replace("2.0", "3") + "]}");
        assertThatThrownBy(() -> editor.addObject("", "Arm", null)).hasMessageContaining("keel convert");
    }

    @Test
    void newComponentsSlotsAndElementsAreInPiccolosWords() throws IOException {
        SceneEditor editor = open();
        editor.addComponent("B", "Camera");
        editor.set("B/Camera.parameter", "{\"$type\": \"FirstPerson\"}");
        editor.set(
                "B/RigidBody",
                "{\"shapes\": [{\"geometry\": {\"$type\": \"Sphere\"}}, {\"geometry\": {\"$type\": \"Box\"}}]}");
        editor.set("B/RigidBody.shapes[1].geometry.halfExtents.y", "2");
        editor.set("B/FuelComponent", "{\"litresLeft\": 3, \"max_litres\": 9}");
        editor.save();
        assertThat(read(LEVEL).replaceAll("\\s", ""))
                .contains("{'$typeName':'CameraComponent','$context':{'camera_res':{'parameter':"
                        + "{'$typeName':'FirstPersonCameraParameter','$context':{'fov':70,'vertical_offset':1.7}}}}}")
                .contains("'geometry':{'$typeName':'Box','$context':{'half_extents':{'x':0.5,'y':2,'z':0.5}}}")
                .contains("{'$typeName':'FuelComponent','$context':{'litres_left':3,'max_litres':9}}");

        editor.set("B/RigidBody.shapes", "[{\"geometry\": {\"$type\": \"Box\"}}]");
        editor.removeComponent("B", "JetComponent");
        editor.save();
        assertThat(read(LEVEL)).doesNotContain("Sphere", "Jet");
        assertThat(loaded("B/RigidBody.shapes[0].geometry.halfExtents")).isEqualTo("[0.5,0.5,0.5]");
    }

    @Test
    void objectsKeepTheirOrderAndThePlayerFollowsItsRenaming() throws IOException {
        SceneEditor editor = open();
        editor.rename("A", "Hero");
        editor.addObject("", "C", new Asset(ROBOT));
        editor.addObject("", "D", new Asset(ROBOT));
        editor.removeObject("C");
        editor.save();
        assertThat(read(LEVEL))
                .isEqualTo(TEXT.replace("'A'", "'Hero'")
                        .replace("    ]}\n", "    ]},\n    {'name': 'D', 'definition': 'asset/robot.object.json'}\n"));
    }

    @Test
    void whatTheFormatCannotHoldIsRefusedWithTheWayOut() {
        SceneEditor editor = open();
        Stream.<ThrowingCallable>of(
                        () -> editor.set("A/Mesh.subMeshes[0].color", "[1, 0, 0]"),
                        () -> editor.set("A/Script", "{\"file\": \"asset/a.level.json\"}"),
                        () -> editor.set("A/Motor.jumpHeight", "{\"$range\": [1, 2]}"),
                        () -> editor.set("Stage.up", "y"),
                        () -> editor.set("GroundPlane", "{}"),
                        () -> editor.removeComponent("A", "Motor"),
                        () -> editor.reparent("B", "A"),
                        () -> editor.addObject("", "Empty", null),
                        () -> editor.rename("A", ""))
                .forEach(edit -> assertThatThrownBy(edit).hasMessageContainingAll("cannot hold", "keel convert"));
        assertThat(editor.unsaved()).isEmpty();
    }

    @Test
    void anOlderDialectStaysThatDialect() throws IOException {
        String instance =
                "{'name': '%s', 'definition': 'asset/robot.object.json', 'transform': {'position': {'x': %s}}}";
        write(
                LEVEL,
                "{'gravity': 9, 'character_index': 1, 'objects': [" + instance.formatted("A", 1) + ", "
                        + instance.formatted("B", 2) + "]}");
        SceneEditor editor = open();
        editor.set("Stage.gravity.z", "-4");
        editor.set("B/Transform.position.x", "3");
        editor.removeObject("A");
        editor.save();
        assertThat(read(LEVEL))
                .isEqualTo("{'gravity': 4, 'character_index': 0, 'objects': [" + instance.formatted("B", 3) + "]}");
        assertThatThrownBy(() -> editor.set("B/Motor.jumpHeight", "2"))
                .hasMessageContainingAll("older dialect", "keel convert");
    }

    @Test
    void aForksKeyThatOnlyKeelsTypeHasIsWarnedOfAndKept() throws IOException {
        write(
                ROBOT,
                "{'components': [{'$typeName': 'MeshComponent', '$context': {'mesh_res': {'sub_meshes': [{'shape': 3}]}}}]}");
        SceneEditor editor = open();
        editor.set("A/Mesh.subMeshes[0].transform.scale.x", "2");
        editor.save();
        assertThat(editor.warnings()).anyMatch(warning -> warning.cause().contains("unknown key 'shape'"));
        assertThat(read(LEVEL)).contains("'shape': 3");
        assertThat(loaded("A/Mesh.subMeshes[0].transform.scale")).isEqualTo("[2,1,1]");
    }
}
