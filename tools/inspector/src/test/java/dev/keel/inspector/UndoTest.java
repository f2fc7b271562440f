package dev.keel.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Entity;
import dev.keel.ecs.EntityMethod;
import dev.keel.ecs.World;
import dev.keel.inspector.Samples.Bag;
import dev.keel.inspector.Samples.Coins;
import dev.keel.inspector.Samples.DoorKey;
import dev.keel.inspector.Samples.Hero;
import dev.keel.inspector.Samples.Lamp;
import dev.keel.inspector.Samples.Links;
import dev.keel.inspector.Samples.Porter;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import dev.keel.scene.SceneEditor;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for a running world and for a scene file alike. */
class UndoTest {
    private static final int SEQUENCES = Integer.getInteger("keel.sequences", 5);

    @TempDir
    Path folder;

    private final List<Problem> problems = new ArrayList<>();
    private SceneEditor editor;
    private World world;
    private Edits edits;

    private void open(boolean ofFile) throws IOException {
        editor = Village.open(folder);
        world = new World(editor.project().types());
        world.onProblem(problems::add);
        if (!ofFile) {
            editor.load(world);
        }
        edits = ofFile ? new SceneEdits(editor, world) : new WorldEdits(world);
    }

    private Entity at(String path) {
        return world.find(path).orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anySequenceOfEditsUndoneGivesTheFirstSceneAndRedoneTheLast(boolean ofFile) throws IOException {
        int made = 0;
        for (int seed = 0; seed < SEQUENCES; seed++) {
            open(ofFile);
            Random random = new Random(seed);
            List<String> states = new ArrayList<>(List.of(Village.describe(world)));
            for (int i = 0; i < 25; i++) {
                attempt(random, states, "seed " + seed + ", edit " + i);
            }
            made += states.size() - 1;
            for (int i = states.size() - 2; i >= 0; i--) {
                String label = edits.undoLabel().orElseThrow();
                edits.undo();
                assertThat(Village.describe(world))
                        .as("seed %d, undo %s", seed, label)
                        .isEqualTo(states.get(i));
            }
            assertThat(edits.undo()).isFalse();
            assertThat(editor.unsaved()).isEmpty();
            for (String state : states.subList(1, states.size())) {
                String label = edits.redoLabel().orElseThrow();
                edits.redo();
                assertThat(Village.describe(world))
                        .as("seed %d, redo %s", seed, label)
                        .isEqualTo(state);
            }
            assertThat(problems).noneMatch(problem -> problem.cause().contains("no longer fits"));
            if (ofFile) {
                editor.save();
                World reopened = new World();
                reopened.onProblem(problems::add);
                Project.open(folder).load(reopened);
                assertThat(Village.describe(reopened))
                        .as("seed %d, saved", seed)
                        .isEqualTo(Village.describe(world));
            }
        }
        assertThat(made).isGreaterThan(SEQUENCES * 10);
    }

    /** Sometimes undoes instead, so that edits are also made to what an undo brought back. */
    private void attempt(Random random, List<String> states, String which) {
        long version = edits.version();
        if (random.nextInt(8) == 0 && edits.undo()) {
            states.remove(states.size() - 1);
            edits.rename(edits.addObject(null, "After an undo", null), "Renamed");
            edits.undo();
            states.add(Village.describe(world));
            return;
        }
        try {
            edits.group("Edit " + which, () -> {
                for (int i = random.nextInt(4) == 0 ? 3 : 1; i > 0; i--) {
                    edit(random);
                }
            });
            if (edits.version() != version) {
                states.add(Village.describe(world));
            }
        } catch (ProblemException refused) {
            assertThat(Village.describe(world)).as("%s: %s", which, refused).isEqualTo(states.get(states.size() - 1));
        }
    }

    private Entity any(Random random, Class<?> part) {
        List<Entity> having = world.query().includeDisabled().with(part).entities();
        if (having.isEmpty()) {
            throw new PathException("there is none");
        }
        return having.get(random.nextInt(having.size()));
    }

    private void edit(Random random) {
        if (world.query().includeDisabled().with(Transform.class).count() == 0) {
            edits.addObject(null, "First", null);
        }
        Entity one = any(random, Transform.class);
        Entity other = any(random, Transform.class);
        Type<?> part = Type.of(List.of(Hero.class, Bag.class, Links.class, Lamp.class, Porter.class)
                .get(random.nextInt(5)));
        String text =
                List.of("Wheel", "a/b", "%s##", "北 😀", "@x", "\"q\"", "null").get(random.nextInt(7));
        int number = random.nextInt(12);
        switch (random.nextInt(21)) {
            case 0 -> edits.set(one, "Transform.position.y", number);
            case 1 -> edits.set(one, "Transform.rotation", Euler.toRotation(new Vector3f(number * 20, 10, 0)));
            case 2 -> edits.set(any(random, Hero.class), "Hero.jumpHeight", number);
            case 3 ->
                edits.set(
                        any(random, Hero.class),
                        "Hero.loot",
                        number < 2 ? null : number < 7 ? new Coins(number) : new DoorKey(text));
            case 4 ->
                edits.set(
                        any(random, Hero.class), number < 4 ? "Hero.luck" : "Hero.tint.g", number == 0 ? null : number);
            case 5 -> edits.set(any(random, Bag.class), "Bag.names", Collections.nCopies(number % 3, text));
            case 6 ->
                edits.set(any(random, Bag.class), "Bag.prices[" + (number < 6 ? "\"tea\"" : "\"gin\"") + "]", number);
            case 7 -> edits.set(any(random, Links.class), "Links.target", other);
            case 8 -> edits.set(any(random, Links.class), "Links.friends", List.of(one, other));
            case 9 ->
                edits.set(any(random, Links.class), "Links.lamp", world.<Lamp>get(any(random, Lamp.class), Lamp.class));
            case 10 -> {
                Signal<Object> wanted = new Signal<>();
                wanted.connect(new EntityMethod(world, any(random, Lamp.class), Lamp.class, "toggle"));
                edits.set(any(random, Lamp.class), "Lamp.switched", wanted);
            }
            case 11 -> edits.addComponent(List.of(one, other), part);
            case 12 -> edits.removeComponent(List.of(one), part);
            case 13 ->
                edits.addObject(number < 4 ? null : one, text, number % 2 == 0 ? null : new Asset(Village.PREFAB));
            case 14 -> edits.duplicate(List.of(one, other));
            case 15 -> edits.removeObjects(List.of(one, other));
            case 16 -> edits.rename(one, text);
            case 17 -> edits.reparent(List.of(one), number < 3 ? null : other);
            case 18 -> edits.setEnabled(List.of(one), number < 5);
            case 19 -> edits.set(null, "Stage.player", one);
            default -> {
                if (edits instanceof SceneEdits scene && number < 6) {
                    scene.change("Revert", file -> file.revert(scene.pathOf(any(random, Hero.class)) + "/Hero.mass"));
                } else if (edits instanceof SceneEdits scene) {
                    scene.change("Apply", file -> file.apply(scene.pathOf(any(random, Hero.class)) + "/Hero"));
                } else {
                    edits.set(any(random, Lamp.class), "Lamp.watts", number);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void undoingADeleteRestoresTheChildrenAndTheReferences(boolean ofFile) throws IOException {
        open(ofFile);
        edits.select(List.of(at("Cart")));
        edits.removeObjects(edits.selection());
        assertThat(world.find("Cart")).isEmpty();
        world.<Lamp>get(at("Ada"), Lamp.class).switched.emit();

        edits.undo();
        Links links = world.read(at("Ada"), Links.class);
        assertThat(links.target).isEqualTo(at("Cart/Wheel"));
        assertThat(links.friends).containsExactly(at("Cart"), at("Inn"));
        assertThat(links.roles).containsEntry("ride", at("Cart"));
        world.<Lamp>get(at("Ada"), Lamp.class).switched.emit();
        assertThat(links.lamp.lit).isTrue();
        assertThat(world.children(at("Cart"))).hasSize(3);
        assertThat(edits.selection()).containsExactly(at("Cart"));
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCopyRefersToItselfWhereItsOriginalDid(boolean ofFile) throws IOException {
        open(ofFile);
        Entity copy = edits.duplicate(List.of(at("Cart"))).get(0);
        assertThat(copy).isNotEqualTo(at("Cart"));
        assertThat(world.read(world.children(copy).get(0), Links.class).target).isEqualTo(copy);
        assertThat(world.read(at("Cart/Wheel"), Links.class).target).isEqualTo(at("Cart"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anObjectStaysWhereItIsUnderANewParent(boolean ofFile) throws IOException {
        open(ofFile);
        edits.reparent(List.of(at("Mill"), at("Cart/Wheel")), at("Ada"));
        assertThat(edits.selection()).containsExactly(at("Ada/Mill"), at("Ada/Wheel"));
        assertThat(Transforms.inWorld(world, at("Ada/Mill"), new Transform())
                        .position
                        .length())
                .isLessThan(1e-5f);
        assertThatThrownBy(() -> edits.reparent(List.of(at("Ada")), at("Ada/Mill")))
                .hasMessageContaining("under itself");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRequiredPartComesAndGoesWithTheOneThatNeedsIt(boolean ofFile) throws IOException {
        open(ofFile);
        edits.addComponent(List.of(at("Cart")), Type.of(Porter.class));
        edits.set(at("Cart"), "Bag.counts[0]", 9);
        assertThatThrownBy(() -> edits.removeComponent(List.of(at("Cart")), Type.of(Bag.class)))
                .hasMessageContaining("Porter requires Bag");
        assertThat(world.read(at("Cart"), Bag.class).counts[0]).isEqualTo(9);
        edits.undo();
        edits.undo();
        assertThat(world.has(at("Cart"), Bag.class)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDragThatIsCancelledOrEndsWhereItBeganIsNoStep(boolean ofFile) throws IOException {
        open(ofFile);
        edits.begin("Move");
        edits.set(at("Ada"), "Transform.position.x", 5);
        edits.cancel();
        edits.begin("Move");
        edits.set(at("Ada"), "Transform.position.x", 5);
        edits.set(at("Ada"), "Transform.position.x", 1);
        edits.end();
        assertThat(world.read(at("Ada"), Transform.class).position.x).isOne();
        assertThat(edits.undoLabel()).isEmpty();
        assertThat(editor.unsaved()).isEmpty();
    }

    @Test
    void inARunningGameAnUndoLeavesAloneWhatTheGameHasChanged() throws IOException {
        open(false);
        edits.set(at("Ada"), "Transform.position.x", 9);
        edits.set(at("Inn"), "Hero.age", 9);
        world.modify(at("Ada"), Transform.class, transform -> transform.position.y = 7);
        world.destroy(at("Inn"));
        edits.undo();
        edits.undo();
        assertThat(world.read(at("Ada"), Transform.class).position).isEqualTo(new Vector3f(1, 7, 3));
        assertThat(problems).isEmpty();
    }
}
