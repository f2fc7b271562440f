package dev.keel.lua;

import dev.keel.ecs.Entity;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import java.util.List;

/** What a snapshot holds of the running scripts. */
@Reflect
final class ScriptStates {
    /**
     * One script.
     *
     * @param type the name of its component
     * @param time the seconds that have passed for it, by which its timers are due
     * @param sourceHash of its text, if it has failed; it runs again once that text has been changed
     */
    @Reflect
    record ScriptState(Entity entity, String type, long id, Stage stage, double time, long sourceHash) {
        enum Stage {
            NEW,
            BOOTED,
            STARTED,
            FAILED
        }

        static ScriptState of(ScriptInstance script) {
            Stage stage = switch (script.stage) {
                case BOOTED -> Stage.BOOTED;
                case RESTORED, RUNNING -> Stage.STARTED;
                case FAILED -> Stage.FAILED;
                case NEW, EMPTY, GONE -> Stage.NEW;
            };
            long hash =
                    stage == Stage.FAILED ? ScriptSource.hash(script.source().text()) : 0;
            return new ScriptState(script.entity(), script.type().name(), script.id(), stage, script.pace.time, hash);
        }
    }

    @State
    long lastId;

    @State
    List<ScriptState> scripts = List.of();

    /** Their variables, timers and connections, as writing.lua writes them. */
    @State
    String values = "";

    /** The number of the value that leads to the rest. */
    @State
    long root;
}
