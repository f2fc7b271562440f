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
     * @param sourceHash of its text, if it was stopped by a failure; it runs again once that text has been changed
     * @param random the state of its random numbers
     * @param globals Lua that gives its globals their values
     */
    @Reflect
    record ScriptState(Entity entity, long id, boolean stopped, int sourceHash, long random, String globals) {}

    @State
    long lastId;

    @State
    List<ScriptState> scripts = List.of();
}
