package dev.keel.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.data.Json;
import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Entity;
import dev.keel.gameplay.GameplayModule;
import dev.keel.lua.LuaModule;
import dev.keel.physics.PhysicsModule;
import dev.keel.reflect.Problem;
import dev.keel.reload.ProjectCode;
import dev.keel.scene.Project;
import dev.keel.scene.ProjectCheck;
import dev.keel.scene.ScenePaths;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** A project on the disk, and editors of it that have no window. */
final class Bench implements EditorHost, AutoCloseable {
    static final String SCENE = "scenes/main.scene.json";

    final List<String> log = new ArrayList<>();

    private final Path folder;
    private final Deque<Session> sessions = new ArrayDeque<>();

    Bench(Path folder) {
        this.folder = folder;
        write("keel.json", "{ 'keel': 1, 'scene': '" + SCENE + "' }");
        write(SCENE, """
                {
                  'keel': 1,
                  'player': 'Hero',
                  'objects': [
                    // Who is played.
                    { 'name': 'Hero', 'components': { 'Transform': { 'position': [0, 50, 0] }, 'Motor': { 'jumpHeight': 1.50 } } },
                    { 'name': 'Shelf', 'children': [{ 'name': 'Jar' }, { 'name': 'Lamp', 'components': { 'Camera': {} } }] }
                  ]
                }
                """);
    }

    void write(String file, String text) {
        try {
            Path path = folder.resolve("game").resolve(file);
            Files.createDirectories(path.getParent());
            Files.writeString(path, text.replace('\'', '"'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String read(String file) {
        try {
            return Files.readString(folder.resolve("game").resolve(file)).replace('"', '\'');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path state() {
        return folder.resolve("state");
    }

    Session edit() {
        Session session = new Session(this, open(folder.resolve("game")), null, new Log(log::add), state());
        sessions.push(session);
        return session;
    }

    static Entity find(Session session, String object) {
        return session.world().find(object).orElseThrow();
    }

    static String value(Session session, String path) {
        return Json.compact(ScenePaths.bind(session.world(), path).read());
    }

    static void frame(Session session, Runnable action) {
        session.advance(0);
        session.later(action);
        session.finishFrame();
    }

    static void awaitFrames(Session session, BooleanSupplier done) {
        long deadline = System.nanoTime() + Duration.ofMinutes(1).toNanos();
        while (!done.getAsBoolean()) {
            assertThat(System.nanoTime())
                    .as("the editor never followed the disk: %s", session.log.lines())
                    .isLessThan(deadline);
            frame(session, () -> LockSupport.parkNanos(10_000_000));
        }
    }

    @Override
    public Opened open(Path path) {
        Optional<ProjectCode> code = ProjectCode.load(path, folder.resolve("cache"));
        code.ifPresent(own -> Thread.currentThread().setContextClassLoader(own.classLoader()));
        return new Opened(Project.open(path), code);
    }

    @Override
    public List<EngineModule> modules(Consumer<String> scriptOutput) {
        return List.of(new PhysicsModule(), new GameplayModule(), new LuaModule().withOutput(scriptOutput));
    }

    @Override
    public List<Problem> check(Project project) {
        return new ProjectCheck(project, world -> {}).problems();
    }

    @Override
    public void close() {
        sessions.forEach(Session::close);
        Thread.currentThread().setContextClassLoader(Bench.class.getClassLoader());
    }
}
