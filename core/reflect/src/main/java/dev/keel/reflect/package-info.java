/**
 * Describes plain classes as types with properties and methods, and reaches into their values by path. The descriptors
 * come from the annotation processor; files and worlds belong to higher modules.
 */
@NullMarked
package dev.keel.reflect;

import org.jspecify.annotations.NullMarked;
