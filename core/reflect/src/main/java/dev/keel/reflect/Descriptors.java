package dev.keel.reflect;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the descriptor of a class by its name, so that only those in use are ever loaded. */
final class Descriptors {
    private Descriptors() {}

    static Optional<Descriptor> find(Class<?> javaClass) {
        if (javaClass.isPrimitive() || javaClass.isArray() || javaClass.isHidden()) {
            return Optional.empty();
        }
        Optional<Descriptor> own = DefinedClasses.descriptorOf(javaClass)
                .or(() -> load(Descriptor.nameFor(javaClass.getName(), false), javaClass.getClassLoader()));
        // A library's class may sit in a parent of the loader that has its descriptor.
        String foreign = Descriptor.nameFor(javaClass.getName(), true);
        return own.or(() -> load(foreign, javaClass.getClassLoader()))
                .or(() -> load(foreign, Descriptor.class.getClassLoader()))
                .or(() -> load(foreign, Thread.currentThread().getContextClassLoader()));
    }

    private static Optional<Descriptor> load(String name, @Nullable ClassLoader loader) {
        try {
            Class<? extends Descriptor> found =
                    Class.forName(name, true, loader).asSubclass(Descriptor.class);
            return Optional.of(found.getConstructor().newInstance());
        } catch (ClassNotFoundException absent) {
            return Optional.empty();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot use the descriptor " + name + ". Fix: rebuild it", e);
        }
    }

    static IllegalArgumentException missing(Class<?> javaClass) {
        boolean annotated =
                javaClass.isAnnotationPresent(Reflect.class) || javaClass.isAnnotationPresent(Component.class);
        String fix;
        if (!annotated) {
            fix = "mark it @Reflect or @Component, or name it in @ReflectForeign if it is another library's";
        } else if (javaClass.isLocalClass()) {
            fix = "declare it outside the method: annotation processors do not see local classes";
        } else {
            fix = "compile it with keel-processor on the processor path, and with -proc:full,"
                    + " without which javac 23 and later skip processors on the class path";
        }
        return new IllegalArgumentException(javaClass.getName() + " has no descriptor. Fix: " + fix);
    }
}
