package dev.keel.lua;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Entity;
import dev.keel.scene.Asset;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One entity's script, from its first tick until its component changes or goes. Once stopped, it stays stopped. */
final class ScriptInstance {
    /** What a {@link Script} component says. */
    record Content(@Nullable String luaScript, @Nullable Asset file) {}

    private final long id;
    private final Entity entity;
    private final Content content;
    private final Set<String> reportedMistakes = new HashSet<>();
    private @Nullable ScriptSource source;
    private boolean running;

    ScriptInstance(long id, Entity entity, Script script) {
        this.id = id;
        this.entity = entity;
        content = new Content(script.luaScript, script.file);
    }

    /** Its name in the {@link Sandbox}. */
    long id() {
        return id;
    }

    Entity entity() {
        return entity;
    }

    Content content() {
        return content;
    }

    Set<String> reportedMistakes() {
        return reportedMistakes;
    }

    boolean isOf(Script script) {
        return Objects.equals(content.luaScript(), script.luaScript) && Objects.equals(content.file(), script.file);
    }

    /** Only a script that has started has one. */
    ScriptSource source() {
        return requireNonNull(source);
    }

    boolean isRunning() {
        return running;
    }

    /** Whether it started, and was stopped since. */
    boolean isStopped() {
        return source != null && !running;
    }

    void started(ScriptSource source) {
        this.source = source;
        running = true;
    }

    void stopped() {
        running = false;
    }
}
