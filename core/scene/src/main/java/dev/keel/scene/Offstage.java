package dev.keel.scene;

import dev.keel.reflect.Component;

/** Marks equipment, such as a camera, that is no object of the game itself. {@code --trace '*'} leaves it out. */
@Component
public record Offstage() {}
