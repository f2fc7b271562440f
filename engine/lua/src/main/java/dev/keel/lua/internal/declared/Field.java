package dev.keel.lua.internal.declared;

import dev.keel.reflect.Metadata;
import dev.keel.reflect.ValueType;
import org.jspecify.annotations.Nullable;

/** What the right side of {@code name = ...} in a declaration says. */
record Field(ValueType type, @Nullable Object initial, Metadata metadata) {}
