package dev.keel.gameplay.sprites;

import dev.keel.reflect.Component;

/** Turns an object's sprite and text to face each camera, upright, whatever the object's own rotation. */
@Component
public final class Billboard {
    public Billboard() {}
}
