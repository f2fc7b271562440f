/** Orx's INI language: text, includes, inheritance, references and typed values. It knows nothing of objects. */
@NullMarked
package dev.keel.orx.internal.ini;

import org.jspecify.annotations.NullMarked;
