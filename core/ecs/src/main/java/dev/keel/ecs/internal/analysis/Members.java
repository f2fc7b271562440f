package dev.keel.ecs.internal.analysis;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Finds the field or method that an instruction means, as the JVM would. Null means that it is not sure. */
public final class Members {
    private Members() {}

    /** The method that a reference to {@code owner.name} resolves to. */
    public static @Nullable Method resolve(Class<?> owner, String name, String descriptor) {
        for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (matches(method, name, descriptor)) {
                    return method;
                }
            }
        }
        List<Method> inherited = Arrays.stream(owner.getMethods())
                .filter(method -> matches(method, name, descriptor))
                .toList();
        List<Method> defaults = inherited.stream().filter(Method::isDefault).toList();
        if (defaults.isEmpty()) {
            return inherited.isEmpty() ? null : inherited.get(0);
        }
        return defaults.size() == 1 ? defaults.get(0) : null;
    }

    /** Whether every receiver of the type {@code owner} runs this very method. */
    static boolean isFixed(Method method, Class<?> owner) {
        return (method.getModifiers() & (Modifier.PRIVATE | Modifier.FINAL | Modifier.STATIC)) != 0
                || Modifier.isFinal(owner.getModifiers());
    }

    /** The method that runs when {@code declared} is called on an object of exactly the class {@code receiver}. */
    static @Nullable Method select(Method declared, Class<?> receiver) {
        Method found = resolve(receiver, declared.getName(), Type.getMethodDescriptor(declared));
        if (found == null || (found.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) != 0) {
            return null;
        }
        boolean packagePrivate = (declared.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) == 0;
        return packagePrivate && !sharePackage(declared.getDeclaringClass(), found.getDeclaringClass()) ? null : found;
    }

    /** The field, if it is final and can be read. */
    public static @Nullable Field finalField(Class<?> owner, String name) {
        for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    return Modifier.isFinal(field.getModifiers()) && field.trySetAccessible() ? field : null;
                }
            }
        }
        return null;
    }

    private static boolean sharePackage(Class<?> a, Class<?> b) {
        return Objects.equals(a.getClassLoader(), b.getClassLoader())
                && a.getPackageName().equals(b.getPackageName());
    }

    private static boolean matches(Method method, String name, String descriptor) {
        return method.getName().equals(name) && Type.getMethodDescriptor(method).equals(descriptor);
    }
}
