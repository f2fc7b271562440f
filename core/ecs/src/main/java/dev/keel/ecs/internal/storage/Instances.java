package dev.keel.ecs.internal.storage;

import dev.keel.reflect.Type;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * Makes objects whose every field is about to be overwritten. It skips the constructor, since an initialiser such as
 * {@code id = next++} would otherwise take effect at each read.
 */
public final class Instances {
    private static final @Nullable MethodHandle ALLOCATE = findAllocator();

    private Instances() {}

    public static Object blank(Class<?> type) {
        if (ALLOCATE == null) {
            return Type.of(type).create();
        }
        try {
            return (Object) ALLOCATE.invokeExact(type);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException("Cannot create a " + type.getName(), e);
        }
    }

    /** Whether a nested struct's value is one that its columns can hold. */
    public static boolean isExactly(@Nullable Object value, Class<?> type) {
        return value != null && value.getClass() == type;
    }

    /** Null in a runtime image without the module jdk.unsupported. */
    private static @Nullable MethodHandle findAllocator() {
        try {
            Class<?> unsafe = Class.forName("sun.misc.Unsafe");
            Field instance = unsafe.getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            return MethodHandles.publicLookup()
                    .findVirtual(unsafe, "allocateInstance", MethodType.methodType(Object.class, Class.class))
                    .bindTo(instance.get(null));
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }
}
