package dev.keel.reflect;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The loader of one class that was defined at run time. Both go once nothing uses the type. */
final class DefinedClasses extends ClassLoader {
    private static final String PACKAGE = "keel.defined.";

    /** The classes of its fields, which may come from any loaders. */
    private final Map<String, Class<?>> used = new HashMap<>();

    private final Function<Class<?>, Descriptor> describer;

    private DefinedClasses(Function<Class<?>, Descriptor> describer) {
        super(DefinedClasses.class.getClassLoader());
        this.describer = describer;
    }

    static Class<?> withFields(String name, Map<String, Class<?>> fields, Function<Class<?>, Descriptor> describer) {
        DefinedClasses loader = new DefinedClasses(describer);
        for (Class<?> field : fields.values()) {
            Class<?> element = field;
            while (element.isArray()) {
                element = element.getComponentType();
            }
            Class<?> namesake = loader.used.put(element.getName(), element);
            if ((namesake != null && namesake != element) || element.getName().equals(PACKAGE + name)) {
                throw new PathException(name + " has to do with two types named " + element.getSimpleName());
            }
        }
        return loader.define(ClassFile.ofFields(PACKAGE + name, fields));
    }

    static Class<?> withConstants(String name, List<String> constants, Function<Class<?>, Descriptor> describer) {
        return new DefinedClasses(describer).define(ClassFile.ofEnum(PACKAGE + name, constants));
    }

    /** Empty for any class but a type's own, such as the accessors that a world adds beside it. */
    static Optional<Descriptor> descriptorOf(Class<?> javaClass) {
        return javaClass.getClassLoader() instanceof DefinedClasses loader && !javaClass.isSynthetic()
                ? Optional.of(loader.describer.apply(javaClass))
                : Optional.empty();
    }

    private Class<?> define(byte[] bytes) {
        return defineClass(null, bytes, 0, bytes.length);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> known = used.get(name);
        return known != null ? known : super.loadClass(name, resolve);
    }
}
