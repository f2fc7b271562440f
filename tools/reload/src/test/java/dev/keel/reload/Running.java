package dev.keel.reload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.data.Json;
import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.lua.LuaModule;
import dev.keel.reflect.Problem;
import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import dev.keel.scene.ScenePaths;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A project in a folder, played under hot reload. */
final class Running implements AutoCloseable {
    static final float DT = 0.125f;

    final List<String> printed = new ArrayList<>();
    final List<Problem> reported = new ArrayList<>();

    private final ClassLoader before = Thread.currentThread().getContextClassLoader();
    private final Path folder;
    private HotReload reload;

    Running(Path folder) {
        this.folder = folder;
        write("keel.json", "{'keel': 1, 'scene': 'main.scene.json'}");
    }

    static String scene(String objects) {
        return "{'keel': 1, 'objects': [" + objects + "]}";
    }

    /** Single quotes stand for double ones. */
    Running write(String file, String text) {
        try {
            Files.createDirectories(folder.resolve(file).getParent());
            Files.writeString(folder.resolve(file), text.replace('\'', '"'));
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Running start() {
        Optional<ProjectCode> code = ProjectCode.load(folder, folder.resolve(".cache"));
        code.ifPresent(java -> Thread.currentThread().setContextClassLoader(java.classLoader()));
        World world = new World();
        world.onProblem(reported::add);
        Project.open(folder).tracked().load(world);
        Supplier<List<EngineModule>> modules = () -> List.of(new LuaModule().withOutput(printed::add));
        world.install(modules.get().toArray(EngineModule[]::new));
        code.ifPresent(java -> world.install(java.newModules().toArray(EngineModule[]::new)));
        reload = HotReload.of(world, code, modules, reported::add);
        return this;
    }

    HotReload reload() {
        return reload;
    }

    World world() {
        return reload.world();
    }

    Running tick(int count) {
        for (int i = 0; i < count; i++) {
            reload.step(DT);
        }
        return this;
    }

    /** Writes a file, and waits until the game has it. */
    Running edit(String file, String text) {
        write(file, text);
        return await(file.endsWith(".java") ? "src" : file);
    }

    Running replace(String file, String old, String now) throws IOException {
        String text = Files.readString(folder.resolve(file)).replace('"', '\'');
        assertThat(text).contains(old);
        return edit(file, text.replace(old, now));
    }

    Running await(String file) {
        pollUntil(applied -> applied.contains(new Asset(file)));
        return this;
    }

    /** Writes a file, and gives the problem that keeps it out. */
    String refused(String file, String text) {
        List<Problem> known = reload.problems();
        write(file, text);
        pollUntil(unused -> !known.containsAll(reload.problems()));
        return reload.problems().stream()
                .filter(problem -> !known.contains(problem))
                .findFirst()
                .orElseThrow()
                .toString();
    }

    void pollUntil(Predicate<Set<Asset>> done) {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(45);
        while (!done.test(reload.poll())) {
            assertThat(System.nanoTime() - end).as("waiting, with %s", reported).isNegative();
            LockSupport.parkNanos(2_000_000);
        }
    }

    /** As JSON, with single quotes. */
    String get(String path) {
        return Json.compact(ScenePaths.bind(world(), path).read()).replace('"', '\'');
    }

    Running set(String path, String json) {
        ScenePaths.bind(world(), path).write(json.replace('\'', '"'));
        return this;
    }

    Entity find(String path) {
        return world().find(path).orElseThrow();
    }

    @Override
    public void close() {
        reload.close();
        reload.world().close();
        Thread.currentThread().setContextClassLoader(before);
    }
}
