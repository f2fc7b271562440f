package dev.keel.ecs.internal.bytecode;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes a {@link FieldAccess} as a hidden member of the nest of the field's class, where even a private field is in
 * reach of a plain instruction.
 *
 * <p>A method handle does the same job, and is the fallback. But each is several calls deep: slow until compiled, and
 * a few dozen of them use up the JIT's inlining budget before it gets to the body.
 */
final class FieldAccessWriter {
    private static final String OBJECT = Type.getInternalName(Object.class);
    private static final ClassValue<Map<String, Optional<FieldAccess>>> BY_OWNER = new ClassValue<>() {
        @Override
        protected Map<String, Optional<FieldAccess>> computeValue(Class<?> owner) {
            return new ConcurrentHashMap<>();
        }
    };

    private FieldAccessWriter() {}

    /** Empty where no class can be defined beside the field's, or where such a class could not see Keel. */
    static Optional<FieldAccess> of(Field field) {
        return BY_OWNER.get(field.getDeclaringClass()).computeIfAbsent(field.getName(), name -> define(field));
    }

    /** The type in which a field's value is passed. */
    static Class<?> carrier(Field field) {
        Class<?> type = field.getType();
        if (!type.isPrimitive()) {
            return Object.class;
        }
        return type == long.class || type == float.class || type == double.class ? type : int.class;
    }

    static String methodName(String verb, Field field) {
        String type = carrier(field).getSimpleName();
        return verb + Character.toUpperCase(type.charAt(0)) + type.substring(1);
    }

    private static Optional<FieldAccess> define(Field field) {
        Class<?> owner = field.getDeclaringClass();
        if (Classes.load(owner, Type.getInternalName(FieldAccess.class)) != FieldAccess.class) {
            return Optional.empty();
        }
        try {
            Lookup lookup = fullLookup(owner);
            // A class that was defined at run time can have a field of a class that it may not name.
            lookup.accessClass(field.getType());
            Class<?> access = lookup.defineHiddenClass(write(field), true, Lookup.ClassOption.NESTMATE)
                    .lookupClass();
            Constructor<?> constructor = access.getDeclaredConstructor();
            constructor.setAccessible(true);
            return Optional.of((FieldAccess) constructor.newInstance());
        } catch (ReflectiveOperationException | LinkageError | SecurityException refused) {
            return Optional.empty();
        }
    }

    /** Only a lookup made inside a module may define hidden classes there, and each class loader is a module. */
    private static synchronized Lookup fullLookup(Class<?> owner) throws ReflectiveOperationException {
        Lookup lookup = MethodHandles.privateLookupIn(owner, MethodHandles.lookup());
        if (lookup.hasFullPrivilegeAccess()) {
            return lookup;
        }
        String name = Type.getInternalName(owner) + "$$KeelLookup";
        Class<?> insider = Classes.load(owner, name);
        if (insider == null || !insider.getModule().equals(owner.getModule())) {
            insider = lookup.defineClass(writeInsider(name));
        }
        Method inside = insider.getDeclaredMethod("lookup");
        inside.setAccessible(true);
        return MethodHandles.privateLookupIn(owner, (Lookup) inside.invoke(null));
    }

    private static byte[] writeInsider(String name) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC, name, null, OBJECT, null);
        Code code = Code.begin(writer, Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC, "lookup", Lookup.class);
        code.callStatic(MethodHandles.class, "lookup", Lookup.class);
        code.finish();
        return writer.toByteArray();
    }

    private static byte[] write(Field field) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        String name = Type.getInternalName(field.getDeclaringClass()) + "$$" + field.getName();
        String[] interfaces = {Type.getInternalName(FieldAccess.class)};
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC, name, null, OBJECT, interfaces);

        Code constructor = Code.begin(writer, 0, "<init>", void.class);
        constructor.pushThis();
        constructor.call(Opcodes.INVOKESPECIAL, Object.class, "<init>", MethodType.methodType(void.class));
        constructor.finish();

        Class<?> carrier = carrier(field);
        Code getter = Code.begin(writer, Opcodes.ACC_PUBLIC, methodName("get", field), carrier, Object.class);
        pushOwner(getter.out, field);
        access(getter.out, Opcodes.GETFIELD, field);
        getter.finish();

        if (!Modifier.isFinal(field.getModifiers())) {
            Code setter =
                    Code.begin(writer, Opcodes.ACC_PUBLIC, methodName("set", field), void.class, Object.class, carrier);
            pushOwner(setter.out, field);
            setter.push(setter.parameter(1));
            if (carrier == Object.class) {
                setter.out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(field.getType()));
            }
            access(setter.out, Opcodes.PUTFIELD, field);
            setter.finish();
        }
        return writer.toByteArray();
    }

    private static void pushOwner(MethodVisitor out, Field field) {
        out.visitVarInsn(Opcodes.ALOAD, 1);
        out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(field.getDeclaringClass()));
    }

    private static void access(MethodVisitor out, int opcode, Field field) {
        out.visitFieldInsn(
                opcode,
                Type.getInternalName(field.getDeclaringClass()),
                field.getName(),
                Type.getDescriptor(field.getType()));
    }
}
