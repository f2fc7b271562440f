/** Turns a project's Java into a class loader. What is done with its types and modules is up to the caller. */
@NullMarked
package dev.keel.reload;

import org.jspecify.annotations.NullMarked;
