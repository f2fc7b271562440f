package dev.keel.reflect;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The base of the class that the processor writes for each reflected type; programs use {@link Type}. A member is known
 * here by its slot: its position among the properties, or among the methods, that {@link #describe} declares.
 */
public abstract class Descriptor {
    /** What {@link #invoke} gives for arguments that need converting, or a closer check. */
    protected static final Object NOT_PLAIN = new Object();

    private static final String SUFFIX = "_Keel";
    private static final String FOREIGN_PACKAGE = "keel.foreign.";

    protected Descriptor() {}

    /** The binary name of the descriptor of a class. A foreign one stays out of its library's package. */
    @Internal
    public static String nameFor(String binaryName, boolean foreign) {
        return (foreign ? FOREIGN_PACKAGE : "") + binaryName + SUFFIX;
    }

    /** The binary name of the class whose {@code parse} method serves a {@link Leaf}. */
    @Internal
    public static String leafNameFor(String binaryName) {
        return "keel.leaf." + binaryName + SUFFIX;
    }

    protected abstract void describe(TypeBuilder type);

    /** Calls the constructor: a record's with its components, any other with none. */
    protected Object construct(@Nullable Object[] arguments) throws Throwable {
        throw undeclared();
    }

    protected @Nullable Object get(Object target, int slot) throws Throwable {
        throw undeclared();
    }

    protected void set(Object target, int slot, @Nullable Object value) throws Throwable {
        throw undeclared();
    }

    protected double getDouble(Object target, int slot) throws Throwable {
        throw undeclared();
    }

    protected void setDouble(Object target, int slot, double value) throws Throwable {
        throw undeclared();
    }

    protected long getLong(Object target, int slot) throws Throwable {
        throw undeclared();
    }

    protected void setLong(Object target, int slot, long value) throws Throwable {
        throw undeclared();
    }

    /**
     * Calls a method. Arguments that are not yet {@code accepted} get a quick look here, where their classes and ranges
     * are constants; if that is not enough, nothing is called and the result is {@link #NOT_PLAIN}.
     */
    protected @Nullable Object invoke(@Nullable Object target, int slot, @Nullable Object[] arguments, boolean accepted)
            throws Throwable {
        throw undeclared();
    }

    /** False for NaN. */
    protected static boolean within(double value, double lowest, double highest) {
        return value >= lowest && value <= highest;
    }

    protected final IllegalStateException undeclared() {
        return new IllegalStateException(getClass().getName() + " declares no such member");
    }

    /** Reads a field that generated code cannot name. Like the other handles, it has its classes erased. */
    protected static MethodHandle getter(Class<?> owner, String name) {
        return link(owner, () -> MethodHandles.lookup().unreflectGetter(open(owner.getDeclaredField(name))));
    }

    /** Writes a field that generated code cannot name, or that is final. */
    protected static MethodHandle setter(Class<?> owner, String name) {
        return link(owner, () -> {
            Field field = open(owner.getDeclaredField(name));
            return MethodHandles.lookup().unreflectSetter(field);
        });
    }

    protected static MethodHandle method(Class<?> owner, String name, Class<?>... parameters) {
        return link(owner, () -> MethodHandles.lookup().unreflect(open(owner.getDeclaredMethod(name, parameters))));
    }

    protected static MethodHandle constructor(Class<?> owner, Class<?>... parameters) {
        return link(
                owner,
                () -> MethodHandles.lookup().unreflectConstructor(open(owner.getDeclaredConstructor(parameters))));
    }

    /** The {@link Leaf} method of a class that generated code in another package may be unable to name. */
    public static Function<String, Object> parser(Class<?> generated, String owner, String method) {
        MethodHandle parse = link(
                generated, () -> method(Class.forName(owner, false, generated.getClassLoader()), method, String.class));
        return text -> {
            try {
                return parse.invokeExact((Object) text);
            } catch (Throwable thrown) {
                throw unchecked(thrown);
            }
        };
    }

    private static <M extends AccessibleObject> M open(M member) {
        member.setAccessible(true);
        return member;
    }

    private static MethodHandle link(Class<?> owner, Linker linker) {
        try {
            MethodHandle handle = linker.link().asFixedArity();
            return handle.asType(handle.type().erase());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(
                    "the descriptor of " + owner.getName() + " is older than the class. Fix: rebuild it", e);
        }
    }

    /** What user code throws passes through as it is, unless it is checked. */
    protected static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException runtime ? runtime : new IllegalStateException(thrown);
    }

    private interface Linker {
        MethodHandle link() throws ReflectiveOperationException;
    }
}
