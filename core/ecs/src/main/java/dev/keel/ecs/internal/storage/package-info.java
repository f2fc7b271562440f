/** Keeps entities' parts in arrays, one for each field. Knows nothing of names, lifecycles or lambdas. Not API. */
@NullMarked
package dev.keel.ecs.internal.storage;

import org.jspecify.annotations.NullMarked;
