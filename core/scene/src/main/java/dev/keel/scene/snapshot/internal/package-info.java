/** What hot reload needs of snapshots. Not API. */
@NullMarked
package dev.keel.scene.snapshot.internal;

import org.jspecify.annotations.NullMarked;
