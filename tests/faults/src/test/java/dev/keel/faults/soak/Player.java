package dev.keel.faults.soak;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.Motor;
import dev.keel.gameplay.input.Input;
import dev.keel.gameplay.objects.Lifetime;
import dev.keel.physics.BodyType;
import dev.keel.physics.RigidBody;
import dev.keel.scene.Scenes;
import dev.keel.scene.Transform;
import dev.keel.scene.snapshot.Saves;
import dev.keel.scene.snapshot.Snapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.joml.Vector3f;

/** Does at random what a player and a game's own code do between ticks. */
final class Player {
    private static final List<String> ACTIONS =
            List.of(Input.FORWARD, Input.BACK, Input.LEFT, Input.RIGHT, Input.JUMP, Input.SPRINT);
    private static final List<String> PREFABS = List.of("coin", "slime", "rock", "tree", "puff", "sparkle", "splash");
    private static final int SLOTS = 3;

    private final Random random;
    private final Path slots;
    private final Consumer<String> count;

    Player(Random random, Path slots, Consumer<String> count) {
        this.random = random;
        this.slots = slots;
        this.count = count;
    }

    void act(World world, Stage stage) {
        Input input = Input.of(world);
        oneTickIn(8, "key", () -> input.hold(pick(ACTIONS), random.nextInt(2)));
        oneTickIn(20, "look", () -> input.look(random.nextFloat(-60, 60), random.nextFloat(-10, 10)));
        oneTickIn(10, "spawn", () -> spawn(world, stage));
        if (stage == Stage.PLAY) {
            keepFromFalling(world);
        } else {
            saveAndLoad(world);
            input.release("restart");
            oneTickIn(3000, "restart", () -> input.press("restart"));
        }
    }

    private void spawn(World world, Stage stage) {
        String name = pick(PREFABS);
        Transform place = new Transform();
        // A slime that reaches the player brings back a checkpoint.
        boolean isFar = stage == Stage.PLAY && name.equals("slime");
        place.position.set(random.nextFloat(-6, 6), random.nextFloat(1, 3), random.nextFloat(-6, 6) + (isFar ? 50 : 0));
        Lifetime life = new Lifetime();
        life.seconds = random.nextDouble(0.1, 3);
        Entity spawned =
                Scenes.of(world).prefab("prefabs/" + name + ".prefab.json").spawn(place, life);
        if (name.equals("rock")) {
            // Each size is a new native shape.
            world.modify(spawned, Transform.class, transform -> transform.scale.set(random.nextFloat(0.3f, 1)));
            world.modify(spawned, RigidBody.class, body -> body.type = BodyType.DYNAMIC);
        }
    }

    /** A fall brings back a checkpoint. */
    private static void keepFromFalling(World world) {
        Entity hero = world.find("Player").orElseThrow();
        if (world.read(hero, Transform.class).position.y < -3) {
            world.get(hero, Motor.class).teleport(new Vector3f(0, 1, 5));
        }
    }

    private void saveAndLoad(World world) {
        Saves saves = Saves.of(world);
        saves.useFolder(slots);
        String slot = "slot" + random.nextInt(SLOTS);
        oneTickIn(500, "save", () -> saves.save(slot));
        if (saves.hasSlot(slot)) {
            oneTickIn(500, "load", () -> saves.load(slot));
        }
        oneTickIn(1000, "snapshot restored", () -> Snapshot.of(world).restore(world));
    }

    private void oneTickIn(int ticks, String name, Runnable deed) {
        if (random.nextInt(ticks) == 0) {
            deed.run();
            count.accept(name);
        }
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
