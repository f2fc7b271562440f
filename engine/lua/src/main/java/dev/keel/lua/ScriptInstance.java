package dev.keel.lua;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Entity;
import dev.keel.reflect.Type;
import dev.keel.scene.Asset;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One script of one entity, from when its component is noticed until that changes or goes. */
final class ScriptInstance {
    /** The component that it runs for: a {@link Script}, or a type that a file declares. */
    record Host(Entity entity, Class<?> part) {}

    /** What it runs, as its component says. */
    record Content(@Nullable String luaScript, @Nullable Asset file) {
        static Content of(Script script) {
            return new Content(script.luaScript, script.file);
        }
    }

    /** In the order that it goes through them. */
    enum Stage {
        /** Nothing of it has run. */
        NEW,
        /** Its top has run, or is running. */
        BOOTED,
        /** It has come from a snapshot, and {@code loaded} is due. */
        RESTORED,
        RUNNING,
        /** It has nothing to run. */
        EMPTY,
        FAILED,
        GONE
    }

    private final long id;
    private final Entity entity;
    private final Type<?> type;
    private final Content content;
    private @Nullable Set<String> warnings;
    private @Nullable ScriptSource source;
    final ScriptPace pace = new ScriptPace();
    Stage stage = Stage.NEW;

    ScriptInstance(long id, Entity entity, Type<?> type, Content content) {
        this.id = id;
        this.entity = entity;
        this.type = type;
        this.content = content;
    }

    /** Its name in the {@link Sandbox}, and its turn among the updates. */
    long id() {
        return id;
    }

    Host host() {
        return new Host(entity, type.javaClass());
    }

    Entity entity() {
        return entity;
    }

    Type<?> type() {
        return type;
    }

    Content content() {
        return content;
    }

    /** Whether it may be in Piccolo's dialect. */
    boolean mayRepeat() {
        return type.javaClass() == Script.class;
    }

    /** Whether the sandbox has it. */
    boolean isLive() {
        return stage == Stage.BOOTED || stage == Stage.RESTORED || stage == Stage.RUNNING;
    }

    /** Whether its start or its {@code loaded} is still to come. */
    boolean isWaiting() {
        return stage == Stage.NEW || stage == Stage.BOOTED || stage == Stage.RESTORED;
    }

    /** The topics of the warnings that it has had. */
    Set<String> warnings() {
        if (warnings == null) {
            warnings = new HashSet<>();
        }
        return warnings;
    }

    /** Only a script that has been prepared has one. */
    ScriptSource source() {
        return requireNonNull(source);
    }

    void startAfresh() {
        stage = Stage.NEW;
        source = null;
        warnings = null;
    }

    boolean hasSource() {
        return source != null;
    }

    void setSource(ScriptSource source) {
        this.source = source;
    }
}
