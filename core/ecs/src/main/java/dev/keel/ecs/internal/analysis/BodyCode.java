package dev.keel.ecs.internal.analysis;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Optional;

/**
 * The call that running a body comes down to.
 *
 * @param home the class in which the body was written
 * @param opcode the instruction that makes the call
 * @param captured the arguments before the body's parameters, each as a path of fields from the body object, if it has one
 */
public record BodyCode(
        Class<?> home,
        int opcode,
        String owner,
        String name,
        String descriptor,
        List<Optional<List<Field>>> captured) {}
