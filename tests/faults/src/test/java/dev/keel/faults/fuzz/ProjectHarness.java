package dev.keel.faults.fuzz;

import dev.keel.cli.Checks;
import dev.keel.data.Json;
import dev.keel.ecs.World;
import dev.keel.gameplay.GameplayModule;
import dev.keel.gameplay.input.Input;
import dev.keel.gameplay.objects.SpawnLimits;
import dev.keel.physics.PhysicsModule;
import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import dev.keel.scene.snapshot.Snapshot;
import java.io.IOException;
import java.nio.file.Path;

/** Checks a project, and if its first scene loads, plays it for a moment, saves it and loads the save. It runs no Lua. */
class ProjectHarness implements Harness {
    private static final int TICKS = 3;
    private static final int MOST_SPAWNED = 100;

    final Folder folder;

    ProjectHarness(Path path) {
        folder = new Folder(path);
    }

    /** A Piccolo project, unless this is overridden. */
    Project open(String input) throws IOException {
        folder.fill("PiccoloEditor.ini", input);
        folder.write("asset/empty.txt", new byte[0]);
        return folder.open("");
    }

    /** Sees the scene once it has loaded. */
    void inspect(World world) {}

    @Override
    public void read(String input) throws IOException {
        Project project = open(input);
        Checks.of(project).forEach(Judge::inFile);
        for (Asset scene : project.scenes().stream().limit(1).toList()) {
            try (World world = new World(project.types())) {
                world.onProblem(Judge::inPlay);
                Json.compact(project.load(world, scene.path()).dump());
                inspect(world);
                Judge.attempt(() -> play(world), Judge::inPlay);
            }
        }
    }

    private static void play(World world) {
        SpawnLimits.of(world).objects = MOST_SPAWNED;
        world.install(new PhysicsModule(), new GameplayModule());
        Input.of(world).press(Input.FORWARD);
        for (int tick = 0; tick < TICKS; tick++) {
            world.step(1 / 60f);
        }
        Snapshot.of(world).restore(world);
        world.step(1 / 60f);
    }
}
