/** Runs a body over the entities that match it, through a loop generated for that body or a plain one. Not API. */
@NullMarked
package dev.keel.ecs.internal.loop;

import org.jspecify.annotations.NullMarked;
