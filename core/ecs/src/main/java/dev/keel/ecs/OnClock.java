package dev.keel.ecs;

import dev.keel.reflect.Component;

/**
 * Puts one entity on a named {@link Clock}, by which its behaviours then update.
 *
 * @param name the clock's name
 */
@Component
public record OnClock(String name) {}
