package dev.keel.scene.snapshot;

import dev.keel.data.Json;
import dev.keel.ecs.World;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import dev.keel.scene.Binding;
import dev.keel.scene.Project;
import dev.keel.scene.ScenePaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A game's own checkpoints, in memory, and save slots, on disk. What takes or restores one can be called at any time,
 * and acts as the tick ends, in the order asked; a failure there is {@linkplain World#report reported}. The count of
 * frames and the {@link Lasting} singletons go on through a restore, so a recording replays across it.
 *
 * <pre>{@code
 * @Component class Lives { int left = 3; }
 * World world = new World();
 * Entity hero = world.spawn(new Lives());
 * Saves.of(world).checkpoint("bridge");
 * world.step(1);
 * world.destroy(hero);
 * Saves.of(world).returnTo("bridge");
 * world.step(1);
 * assert world.isAlive(hero) && world.frame() == 2;
 * }</pre>
 */
@Reflect
public final class Saves {
    private static final int MOST_CHECKPOINTS = 100;

    /** Snapshots by name, in Base64. A saved game holds them, and they do not hold each other. */
    @State
    @ReadOnly
    private Map<String, String> checkpoints = new LinkedHashMap<>();

    /** The paths of the values that a return to a checkpoint leaves as they are. */
    @State
    @ReadOnly
    private List<String> kept = new ArrayList<>();

    private transient @Nullable World world;
    private transient @Nullable SlotFolder folder;

    Saves() {}

    /** The world's saves, made on first use. */
    public static Saves of(World world) {
        Saves saves = world.findSingleton(Saves.class).orElseGet(() -> {
            Saves none = new Saves();
            world.setSingleton(none);
            return none;
        });
        saves.world = world;
        return saves;
    }

    /** Remembers the game as this tick leaves it, in place of any checkpoint of that name. */
    @Expose
    public void checkpoint(String name) {
        afterTick(() -> {
            Map<String, String> others = checkpoints;
            if (others.size() >= MOST_CHECKPOINTS && !others.containsKey(name)) {
                throw new ProblemException(Problem.error("a game has at most " + MOST_CHECKPOINTS + " checkpoints")
                        .withFix("use a name again, or call forget"));
            }
            checkpoints = new LinkedHashMap<>();
            try {
                others.put(
                        name,
                        Base64.getEncoder().encodeToString(Snapshot.of(world()).toBytes()));
            } finally {
                checkpoints = others;
            }
        });
    }

    /** Puts the game back to a checkpoint, as this tick ends. All checkpoints stay. */
    @Expose
    public void returnTo(String name) {
        afterTick(() -> {
            Snapshot checkpoint = checkpointNamed(name);
            Map<String, String> values = new LinkedHashMap<>();
            forEachKept((path, binding) -> values.put(path, Json.compact(binding.read())));
            checkpoint.restoreInPlay(world(), singleton -> singleton instanceof Lasting || singleton instanceof Saves);
            forEachKept((path, binding) -> {
                if (values.containsKey(path)) {
                    binding.write(values.get(path));
                }
            });
        });
    }

    /** Whether there is one of that name. One asked for in this tick is not there yet. */
    @Expose
    public boolean hasCheckpoint(String name) {
        return checkpoints.containsKey(name);
    }

    /** Drops a checkpoint, as this tick ends. */
    @Expose
    public void forget(String name) {
        afterTick(() -> checkpoints.remove(name));
    }

    /** Has the value at a path, such as {@code Hero/Lives.left}, stay as it is through each return to a checkpoint. */
    @Expose
    public void keep(String path) {
        ScenePaths.bind(world(), path).read();
        if (!kept.contains(path)) {
            kept.add(path);
        }
    }

    /** Writes the game, with its checkpoints, to a slot, as this tick ends. */
    @Expose
    public void save(String slot) {
        Path file = folder().fileOf(slot);
        afterTick(() -> folder().write(file, Snapshot.of(world())));
    }

    /** Replaces the game with that in a slot, as this tick ends. */
    @Expose
    public void load(String slot) {
        Path file = folder().fileOf(slot);
        afterTick(() -> Snapshot.read(file).restoreInPlay(world(), Lasting.class::isInstance));
    }

    /** Whether that slot holds a game. One asked for in this tick is not there yet. */
    @Expose
    public boolean hasSlot(String slot) {
        return Files.isRegularFile(folder().fileOf(slot));
    }

    /** The names of the slots that hold a game, sorted. */
    @Expose
    public List<String> slots() {
        return folder().slots();
    }

    /** Deletes a slot's file, as this tick ends. */
    @Expose
    public void delete(String slot) {
        Path file = folder().fileOf(slot);
        afterTick(() -> folder().delete(file));
    }

    /** Keeps the slots here, in place of the project's folder in the user's data. Scripts cannot call this. */
    public void useFolder(Path slots) {
        folder = new SlotFolder(slots);
    }

    private Snapshot checkpointNamed(String name) {
        String bytes = checkpoints.get(name);
        if (bytes == null) {
            throw new ProblemException(Problem.error("there is no checkpoint '" + name + "' to return to")
                    .withFix(checkpoints.isEmpty() ? "take one first" : "name one of " + checkpoints.keySet()));
        }
        return Snapshot.fromBytes(Base64.getDecoder().decode(bytes));
    }

    private void forEachKept(BiConsumer<String, Binding> action) {
        for (String path : kept) {
            try {
                action.accept(path, ScenePaths.bind(world(), path));
            } catch (ProblemException e) {
                world().report(Problem.warning("Saves cannot keep " + path + ": " + e.getMessage()));
            }
        }
    }

    private void afterTick(Runnable action) {
        world().afterTick(() -> {
            try {
                action.run();
            } catch (ProblemException e) {
                e.problems().forEach(world()::report);
            }
        });
    }

    private SlotFolder folder() {
        if (folder == null) {
            folder = SlotFolder.ofGame(Project.of(world())
                    .orElseThrow(() -> new IllegalStateException(
                            "The world has no project to name its slots after. Fix: call useFolder"))
                    .name());
        }
        return folder;
    }

    private World world() {
        if (world == null) {
            throw new IllegalStateException("Saves is made on first use. Fix: take it out of the scene's singletons");
        }
        return world;
    }
}
