package dev.keel.lua;

import dev.keel.ecs.Behaviour;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Reflect;

/** A behaviour with the members that Piccolo's sample script uses, and some that change the world. */
@Reflect
class Motor extends Behaviour {
    float jumpHeight = 1;
    boolean isMoving;
    int timesFreed;

    @Expose
    void getOffStuckDead() {
        timesFreed++;
    }

    @Expose
    void destroyObject() {
        world().destroy(entity());
    }

    @Expose
    void closeWorld() {
        world().close();
    }
}
