/** The index format, which the processor writes and the registry reads. Not for programs. */
@NullMarked
package dev.keel.reflect.internal;

import org.jspecify.annotations.NullMarked;
