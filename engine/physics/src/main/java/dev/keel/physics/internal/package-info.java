/**
 * The only code that calls Jolt. It checks every value on the way in, because Jolt answers a bad one by corrupting
 * other bodies or ending the JVM, and it owns all native memory. Knows nothing of entities. Not public API.
 */
@NullMarked
package dev.keel.physics.internal;

import org.jspecify.annotations.NullMarked;
