package dev.keel.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.animation.AnimationModule;
import dev.keel.gameplay.animation.Animator;
import dev.keel.gameplay.camera.CameraModule;
import dev.keel.gameplay.input.InputModule;
import dev.keel.gameplay.visual.Debug;
import dev.keel.gameplay.visual.Mesh;
import dev.keel.gameplay.visual.SubMesh;
import dev.keel.scene.Asset;
import dev.keel.scene.Transform;
import dev.keel.testing.Checkout;
import dev.keel.testing.GltfFile;
import dev.keel.testing.Slow;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@link GltfFile#arm} at twice its size, 10 m ahead of a camera. JSON is given with single quotes. */
@Slow
class SkinningTest {
    private static final String BENDING = "'skeletonFilePath': 'arm.glb', 'start': 'Bend'";

    @TempDir
    Path project;

    private Studio studio;

    @BeforeEach
    void openTheStudio() throws IOException {
        studio = new Studio().size(200, 120);
        write("keel.json", "{}");
        GltfFile.arm().write(project.resolve("arm.glb"));
    }

    @AfterEach
    void nothingElseWasReported() {
        if (studio != null) {
            studio.close();
            assertThat(studio.problems).isEmpty();
        }
    }

    private void write(String file, String json) throws IOException {
        Files.writeString(project.resolve(file), json.replace('\'', '"'));
    }

    /** The animator is on line 2, and stands at the end of its clip. */
    private Animator show(String mesh, String animator) throws IOException {
        write("main.scene.json", """
                {'keel': 1, 'player': 'Eye', 'objects': [{'name': 'Arm', 'components': {
                  'Animator': {%s}, 'Mesh': {'subMeshes': [{'file': '%s'}]},
                  'Transform': {'position': [0, 0, -10], 'scale': [2, 2, 2]}}},
                 {'name': 'Eye', 'components': {'Camera': {'parameter': {'$type': 'FirstPerson', 'fov': 90, 'verticalOffset': 0}}}}]}
                """.formatted(animator, mesh));
        studio.load(project, "main.scene.json")
                .world
                .install(new InputModule(), new CameraModule(), new AnimationModule());
        Animator shown = studio.world.get(arm(), Animator.class);
        shown.seek(1);
        return shown;
    }

    private Entity arm() {
        return studio.world.find("Arm").orElseThrow();
    }

    /** Which of some places the arm covers. There the picture differs from the sky beside it. */
    private static List<String> covered(Shot shot) {
        List<String> places = new ArrayList<>();
        String[] names = {"upper arm", "raised", "half bent", "bent", "slid"};
        double[][] points = {{0, 1}, {0, 3.5}, {-1.05, 3.05}, {-1.5, 2}, {4, 1}};
        for (int i = 0; i < names.length; i++) {
            if (differs(shot.rgb(points[i][0], points[i][1]), shot.rgb(2, points[i][1]))) {
                places.add(names[i]);
            }
        }
        return places;
    }

    private static boolean differs(int one, int other) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            sum += Math.abs((one >> shift & 255) - (other >> shift & 255));
        }
        return sum > 24;
    }

    @Test
    void aSkinFollowsItsBonesAndComesToRestWithoutTheAnimator() throws IOException {
        Animator animator = show("arm.glb", BENDING);
        Shot bent = studio.shoot().keep("skin");
        assertThat(covered(bent)).containsExactly("upper arm", "bent");
        assertThat(bent.color(-1.5, 2)).isEqualTo("red");

        animator.seek(0.5f);
        assertThat(covered(studio.shoot())).containsExactly("upper arm", "half bent");

        studio.world.remove(arm(), Animator.class);
        assertThat(covered(studio.shoot())).containsExactly("upper arm", "raised");
    }

    @Test
    void theBonesShowThroughWhatIsInFrontOfThem() throws IOException {
        // An odd size puts the lines in the middle of pixels.
        studio.size(201, 121);
        show("arm.glb", BENDING);
        studio.world.modify(arm(), Mesh.class, mesh -> mesh.subMeshes.get(0).transform.position.z = 0.01f);
        assertThat(FlatStudio.boundsOf(studio.shoot(), "yellow").isEmpty()).isTrue();

        Debug.of(studio.world).skeletons = true;
        Rectangle bones = FlatStudio.boundsOf(studio.shoot().keep("bones"), "yellow");
        assertThat(new double[] {bones.x, bones.y, bones.width, bones.height})
                .containsExactly(new double[] {80, 40, 21, 21}, within(1.0));
    }

    @Test
    void aFrameBetweenTwoTicksShowsThePoseBetweenThem() throws IOException {
        Animator animator = show("arm.glb", BENDING + ", 'speed': 59");
        animator.seek(0);
        studio.tick();
        assertThat(covered(studio.frame(0))).contains("raised");
        assertThat(covered(studio.frame(0.5f))).contains("half bent");
        assertThat(covered(studio.frame(1))).contains("bent");
    }

    @Test
    void aSkinThatHasWalkedIntoViewIsDrawn() throws IOException {
        show("arm.glb", "'skeletonFilePath': 'arm.glb', 'start': 'Slide', 'transform': {'position': [50, 0, 0]}");
        studio.world.modify(arm(), Transform.class, place -> place.position.x = -100);
        assertThat(covered(studio.shoot())).containsExactly("slid");
    }

    @Test
    void aMeshOnANodeMovesWithIt() throws IOException {
        GltfFile file = GltfFile.arm();
        Files.writeString(
                project.resolve("rigid.gltf"),
                file.text()
                        .replace(", \"mesh\": 0, \"skin\": 0", "")
                        .replace("\"name\": \"Shoulder\"", "\"name\": \"Shoulder\", \"mesh\": 0"));
        show("rigid.gltf", "'skeletonFilePath': 'rigid.gltf', 'start': 'Slide'");
        assertThat(covered(studio.shoot())).containsExactly("slid");
    }

    @Test
    void aSkinOfAnotherFileFindsItsBonesByNameAndHangsOnThoseItFinds() throws IOException {
        String text = GltfFile.arm().text();
        Files.writeString(project.resolve("coat.gltf"), text.replace("Elbow", "Cape"));
        Animator animator = show("coat.gltf", BENDING);
        assertThat(covered(studio.shoot())).containsExactly("upper arm", "raised");
        animator.play("Slide", 0);
        animator.seek(1);
        assertThat(covered(studio.shoot())).containsExactly("slid");
    }

    @Test
    void piccolosMeshCountsBonesFromOne() throws IOException {
        writePiccoloArm(2);
        show("arm.mesh_bind.json", piccoloAnimator());
        assertThat(covered(studio.shoot())).containsExactly("bent");
    }

    @Test
    void aMeshOfAnotherSkeletonIsReportedOnceAndDrawnAtRest() throws IOException {
        writePiccoloArm(9);
        show("arm.mesh_bind.json", piccoloAnimator());
        studio.shoot();
        assertThat(covered(studio.shoot())).containsExactly("raised");
        assertThat(studio.problems.remove(0))
                .startsWith("main.scene.json:2:")
                .contains("'arm.mesh_bind.json' does not fit 'arm.skeleton.json'", "9 bones, and the skeleton has 2");
    }

    private static String piccoloAnimator() {
        return "'skeletonFilePath': 'arm.skeleton.json', 'clips': [{'$type': 'BasicClip', 'clipFilePath': 'bend.json'}]";
    }

    /** A forearm alone, on the bone that the file calls by this number. */
    private void writePiccoloArm(int bone) throws IOException {
        write("arm.skeleton.json", """
                {'bones_map': [{'name': 'Shoulder'},
                  {'name': 'Elbow', 'index': 1, 'binding_pose': {'position': {'y': 1}}, 'tpose_matrix': {'v7': -1}}]}""");
        write("bend.json", """
                {'clip_data': {'total_frame': 1,
                  'node_channels': [{'name': 'Elbow', 'rotation_keys': [{'z': 0.7071, 'w': 0.7071}]}]}}""");
        write("arm.mesh_bind.json", """
                {'vertex_buffer': [{'px': -0.2, 'py': 1, 'nz': 1}, {'px': 0.2, 'py': 1, 'nz': 1},
                                   {'px': -0.2, 'py': 2, 'nz': 1}, {'px': 0.2, 'py': 2, 'nz': 1}],
                 'index_buffer': [0, 1, 2, 1, 3, 2], 'bind': [B, B, B, B]}
                """.replace("B", "{'index0': " + bone + ", 'weight0': 1}"));
    }

    @Test
    void anAbsentMeshIsDrawnAsItsSkeletonWhichLeavesNothingOnTheGraphicsCard() throws IOException {
        Animator animator = show("absent.glb", BENDING);
        assertThat(covered(studio.shoot().keep("limbs"))).containsExactly("upper arm", "bent");
        assertThat(studio.problems.remove(0)).contains("absent.glb");

        int objects = studio.glObjects();
        for (int i = 0; i < 3; i++) {
            studio.world.setEnabled(arm(), false);
            assertThat(covered(studio.shoot())).isEmpty();
            studio.world.setEnabled(arm(), true);
            animator.seek(0);
            assertThat(covered(studio.shoot())).containsExactly("upper arm", "raised");
        }
        assertThat(studio.glObjects()).isEqualTo(objects);
    }

    @Test
    void theSamplesPlayerIsAPersonWhoFacesForwardsAndStrides() throws IOException {
        Path data = Checkout.sample("piccolo/homework3/asset/objects/character/player/components/animation/data");
        Files.copy(data.resolve("skeleton_data_root.skeleton.json"), project.resolve("player.skeleton.json"));
        Files.copy(data.resolve("run.animation_clip.json"), project.resolve("run.json"));
        studio.size(400, 400);
        Animator player = show("absent.json", """
                'skeletonFilePath': 'player.skeleton.json', 'clips': [{'$type': 'BasicClip', 'clipFilePath': 'run.json'}],
                'transform': {'position': [0, -2, 0], 'rotation': [-0.7071, 0, 0, 0.7071], 'scale': [2, 2, 2]}""");

        List<Shot> shots = new ArrayList<>();
        List<Vector3f> hands = new ArrayList<>();
        for (float phase : new float[] {0.55f, 0.8f}) {
            player.seek(phase);
            Shot shot = studio.shoot().keep("figure" + shots.size());
            Vector3f head = player.bone("biped Head").position;
            assertThat(colorAt(shot, head.add(0, 0.28f, 0.5f))).as("visor").isEqualTo("blue");
            assertThat(colorAt(shot, player.bone("biped Spine2").position)).isEqualTo("white");
            Vector3f knee = player.bone("biped L Calf").position;
            assertThat(colorAt(shot, knee)).isEqualTo("red");
            shots.add(shot);
            hands.add(player.bone("biped R Hand").position);
        }
        assertThat(colorAt(shots.get(1), hands.get(1))).as("glove").isEqualTo("black");
        assertThat(colorAt(shots.get(0), hands.get(1))).isNotEqualTo("black");
        assertThat(studio.problems.remove(0)).contains("absent.json");
    }

    @Test
    void anAbsentHatBesideABodyThatLoadsBringsUpNoFigure() throws IOException {
        show("arm.glb", BENDING);
        write("hat.obj", "");
        SubMesh hat = new SubMesh();
        hat.file = new Asset("hat.obj");
        hat.transform.position.set(2, 0.5f, 0);
        studio.world.modify(arm(), Mesh.class, mesh -> mesh.subMeshes.add(hat));

        Shot shot = studio.shoot();
        assertThat(covered(shot)).containsExactly("upper arm", "bent", "slid");
        assertThat(shot.color(4.1, 1.1)).as("the placeholder").isIn("magenta", "black");
        assertThat(studio.problems.remove(0)).contains("hat.obj");
    }

    private static String colorAt(Shot shot, Vector3f point) {
        return shot.color(-10 * point.x / point.z, -10 * point.y / point.z);
    }
}
