package dev.keel.ecs.internal.bytecode;

import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A subclass being written. Once defined, it is unloaded when nothing refers to it. */
public final class HiddenClass<T> {
    private final Class<T> base;
    private final String name;
    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);

    /** Field accesses, method handles and classes. */
    private final List<Object> constants = new ArrayList<>();

    /** Begins a subclass whose one constructor hands its arguments to that of {@code base}. */
    public HiddenClass(Class<T> base, Class<?>... constructorParameters) {
        this.base = base;
        name = Type.getInternalName(base) + "$Generated";
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, name, null, Type.getInternalName(base), null);
        Code constructor = method("<init>", void.class, constructorParameters);
        constructor.pushThis();
        for (int i = 0; i < constructorParameters.length; i++) {
            constructor.push(constructor.parameter(i));
        }
        constructor.call(
                Opcodes.INVOKESPECIAL, base, "<init>", MethodType.methodType(void.class, constructorParameters));
        constructor.finish();
    }

    public Code method(String name, Class<?> result, Class<?>... parameters) {
        return new Code(writer, this, 0, name, MethodType.methodType(result, parameters));
    }

    /** Defines the class in the package of {@code host}, which must be that of its base. */
    public Class<? extends T> define(Lookup host) throws IllegalAccessException {
        writeConstants();
        return host.defineHiddenClassWithClassData(writer.toByteArray(), List.copyOf(constants), true)
                .lookupClass()
                .asSubclass(base);
    }

    void pushConstant(MethodVisitor out, Object constant) {
        out.visitFieldInsn(
                Opcodes.GETSTATIC,
                name,
                fieldName(constants.size()),
                typeOf(constant).getDescriptor());
        constants.add(constant);
    }

    private void writeConstants() {
        Code init = Code.begin(writer, Opcodes.ACC_STATIC, "<clinit>", void.class);
        for (int i = 0; i < constants.size(); i++) {
            Type type = typeOf(constants.get(i));
            writer.visitField(Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, fieldName(i), type.getDescriptor(), null, null);
            init.callStatic(MethodHandles.class, "lookup", Lookup.class);
            init.out.visitLdcInsn(ConstantDescs.DEFAULT_NAME);
            init.out.visitLdcInsn(type);
            init.push(i);
            init.callStatic(
                    MethodHandles.class,
                    "classDataAt",
                    Object.class,
                    Lookup.class,
                    String.class,
                    Class.class,
                    int.class);
            init.out.visitTypeInsn(Opcodes.CHECKCAST, type.getInternalName());
            init.out.visitFieldInsn(Opcodes.PUTSTATIC, name, fieldName(i), type.getDescriptor());
        }
        init.finish();
    }

    private static String fieldName(int index) {
        return "CONSTANT_" + index;
    }

    private static Type typeOf(Object constant) {
        if (constant instanceof FieldAccess) {
            return Type.getType(FieldAccess.class);
        }
        return Type.getType(constant instanceof MethodHandle ? MethodHandle.class : Class.class);
    }
}
