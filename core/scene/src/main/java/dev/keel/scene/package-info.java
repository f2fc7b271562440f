/**
 * Projects, scenes, prefabs and transforms: the one place where documents become entities. A format module supplies
 * documents; what the entities then do belongs to the engine's modules.
 */
@NullMarked
package dev.keel.scene;

import org.jspecify.annotations.NullMarked;
