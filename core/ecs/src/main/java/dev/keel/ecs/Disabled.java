package dev.keel.ecs;

import dev.keel.reflect.Component;

/**
 * The tag that {@link World#setEnabled} puts on an entity. Its behaviours wait, and queries skip it unless they name
 * this class or {@linkplain Query#includeDisabled ask}.
 */
@Component
public record Disabled() {}
