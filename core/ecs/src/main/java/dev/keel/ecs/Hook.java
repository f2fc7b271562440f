package dev.keel.ecs;

/** Code that a world calls when entities change, as {@link World#onAdd} and its like have registered it. */
public sealed interface Hook permits HookTable.Entry {
    /** Ends the calls. */
    void remove();
}
