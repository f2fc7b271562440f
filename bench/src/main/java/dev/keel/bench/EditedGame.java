package dev.keel.bench;

import static java.util.stream.Collectors.joining;

import dev.keel.data.Json;
import dev.keel.ecs.EngineModule;
import dev.keel.ecs.World;
import dev.keel.gameplay.GameplayModule;
import dev.keel.lua.LuaModule;
import dev.keel.physics.PhysicsModule;
import dev.keel.reflect.ProblemException;
import dev.keel.reload.HotReload;
import dev.keel.reload.ProjectCode;
import dev.keel.scene.Project;
import dev.keel.scene.ScenePaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A generated project, played headless at 60 ticks a second while its files are edited. */
final class EditedGame implements AutoCloseable {
    static final int CLASSES = 20;
    private static final float DT = 1 / 60f;

    /** What can be edited. Each version of a file sets a value, by which the game is seen to have it. */
    enum Kind {
        SCENE("main.scene.json", "Probe/Probe.scene"),
        PREFAB("crate.prefab.json", "Crate/Probe.prefab"),
        LUA("probe.lua", "Probe/Probe.lua"),
        JAVA("src/Game.java", "Probe/Probe.java");

        private final String file;
        private final String path;

        Kind(String file, String path) {
            this.file = file;
            this.path = path;
        }
    }

    private final Path folder;
    private final int objects;
    private final HotReload reload;
    private int version;

    EditedGame(Path folder, int objects) throws IOException {
        this.folder = folder;
        this.objects = objects;
        Files.createDirectory(folder.resolve("src"));
        write("keel.json", "{'keel': 1, 'scene': 'main.scene.json'}");
        for (int i = 0; i < CLASSES; i++) {
            write(
                    "src/Part" + i + ".java",
                    "@dev.keel.reflect.Component class Part" + i + " { float x, speed = 1; String label; }");
        }
        for (Kind kind : Kind.values()) {
            write(kind.file, textOf(kind));
        }
        ProjectCode code = ProjectCode.load(folder, folder.resolve(".cache")).orElseThrow();
        Thread.currentThread().setContextClassLoader(code.classLoader());
        World world = new World();
        Project.open(folder).tracked().load(world);
        Supplier<List<EngineModule>> modules =
                () -> List.of(new PhysicsModule(), new GameplayModule(), new LuaModule());
        world.install(Stream.concat(modules.get().stream(), code.newModules().stream())
                .toArray(EngineModule[]::new));
        reload = HotReload.of(world, Optional.of(code), modules, problem -> {
            if (problem.isError()) {
                throw new ProblemException(problem);
            }
        });
    }

    private String textOf(Kind kind) {
        return switch (kind) {
            case SCENE ->
                "{'keel': 1, 'objects': [\n{'name': 'Probe', 'components': {'Probe': {'scene': " + version
                        + "}, 'Script': {'file': 'probe.lua'}}}"
                        + IntStream.range(0, objects)
                                .mapToObj(i ->
                                        ",\n{'prefab': 'crate.prefab.json', 'components': {'Transform': {'position': ["
                                                + i % 100 * 2 + ", 0, " + i / 100 * 2 + "]}, 'Part" + i % CLASSES
                                                + "': {}}}")
                                .collect(joining())
                        + "]}";
            case PREFAB ->
                "{'keel': 1, 'name': 'Crate', 'components': {'Probe': {'prefab': " + version
                        + "}, 'RigidBody': {'shapes': [{'geometry': {'$type': 'Box'}}]}}}";
            case LUA -> "function update() self.Probe.lua = " + version + " end";
            case JAVA ->
                "import dev.keel.ecs.*; @dev.keel.reflect.Component class Probe { int scene, prefab, lua, java, new"
                        + version
                        + "; }\npublic class Game implements EngineModule { public void start(World world) {\n"
                        + "world.addSystem('game', Phase.UPDATE, (w, dt) -> { w.forEach((Probe p) -> p.java = "
                        + version + ");\n"
                        + IntStream.range(0, CLASSES)
                                .mapToObj(i -> "w.forEach((Part" + i + " p) -> p.x += p.speed * dt);\n")
                                .collect(joining())
                        + "}); } }";
        };
    }

    private void write(String file, String text) throws IOException {
        Files.writeString(folder.resolve(file), text.replace('\'', '"'));
    }

    /** The seconds from just before a file is written to the end of the first tick that shows its effect. */
    double edit(Kind kind) throws IOException {
        version++;
        String text = textOf(kind);
        long start = System.nanoTime();
        write(kind.file, text);
        do {
            tick();
        } while (!Json.compact(ScenePaths.bind(reload.world(), kind.path).read())
                .equals(String.valueOf(version)));
        return (System.nanoTime() - start) / 1e9;
    }

    void play(int ticks) {
        IntStream.range(0, ticks).forEach(unused -> tick());
    }

    private void tick() {
        long length = (long) (DT * 1e9);
        LockSupport.parkNanos(length - Math.floorMod(System.nanoTime(), length));
        reload.poll();
        reload.step(DT);
    }

    ClassLoader classLoader() {
        return reload.code().orElseThrow().classLoader();
    }

    @Override
    public void close() {
        reload.close();
        reload.world().close();
    }
}
