package dev.keel.ecs.internal.loop;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A method being written; for a loop, with its locals and constants.
 *
 * <p>The loop cannot name a user's class, which may be private or in another loader. So every object is an {@code
 * Object} to it, and it reaches fields through objects in static final fields, which the JIT sees through.
 */
final class Code {
    static final String CLASS_NAME = Type.getInternalName(Loop.class) + "$Generated";

    record Local(int slot, Type type) {}

    static final Local THIS = new Local(0, Type.getType(Loop.class));
    static final Local BODY = new Local(1, Type.getType(Object.class));
    static final Local CURSOR = new Local(2, Type.getType(Cursor.class));
    static final Local ROW = new Local(3, Type.INT_TYPE);
    static final Local END = new Local(4, Type.INT_TYPE);

    final MethodVisitor out;

    /** Field accesses, method handles and classes. */
    final List<Object> constants = new ArrayList<>();

    private int nextSlot = END.slot() + 1;

    private Code(MethodVisitor out) {
        this.out = out;
    }

    static Code begin(ClassWriter writer, int access, String name, Class<?> result, Class<?>... parameters) {
        String descriptor = MethodType.methodType(result, parameters).toMethodDescriptorString();
        Code code = new Code(writer.visitMethod(access, name, descriptor, null, null));
        code.out.visitCode();
        return code;
    }

    /** Returns the top of the stack, or nothing, and ends the method. */
    void finish(Class<?> result) {
        out.visitInsn(Type.getType(result).getOpcode(Opcodes.IRETURN));
        out.visitMaxs(0, 0);
        out.visitEnd();
    }

    static String constantName(int index) {
        return "CONSTANT_" + index;
    }

    static Class<?> constantType(Object constant) {
        if (constant instanceof FieldAccess) {
            return FieldAccess.class;
        }
        return constant instanceof MethodHandle ? MethodHandle.class : Class.class;
    }

    void push(Local local) {
        out.visitVarInsn(local.type().getOpcode(Opcodes.ILOAD), local.slot());
    }

    void push(int value) {
        out.visitLdcInsn(value);
    }

    void pushConstant(Object constant) {
        out.visitFieldInsn(
                Opcodes.GETSTATIC,
                CLASS_NAME,
                constantName(constants.size()),
                Type.getDescriptor(constantType(constant)));
        constants.add(constant);
    }

    /** Pops the top of the stack into a new local. */
    Local save(Class<?> type) {
        Local local = new Local(nextSlot, Type.getType(type));
        nextSlot += local.type().getSize();
        out.visitVarInsn(local.type().getOpcode(Opcodes.ISTORE), local.slot());
        return local;
    }

    void invoke(MethodHandle handle, Local... arguments) {
        MethodHandle erased = handle.asType(handle.type().erase());
        pushConstant(erased);
        for (Local argument : arguments) {
            push(argument);
        }
        call(Opcodes.INVOKEVIRTUAL, MethodHandle.class, "invokeExact", erased.type());
    }

    void pushField(Field field, Local owner) throws IllegalAccessException {
        Optional<FieldAccess> access = FieldAccessWriter.of(field);
        if (access.isEmpty()) {
            invoke(MethodHandles.lookup().unreflectGetter(field), owner);
            return;
        }
        pushConstant(access.get());
        push(owner);
        MethodType type = MethodType.methodType(FieldAccessWriter.carrier(field), Object.class);
        call(Opcodes.INVOKEINTERFACE, FieldAccess.class, FieldAccessWriter.methodName("get", field), type);
    }

    void setField(Field field, Local owner, Local value) throws IllegalAccessException {
        Optional<FieldAccess> access = FieldAccessWriter.of(field);
        if (access.isEmpty() || Modifier.isFinal(field.getModifiers())) {
            invoke(MethodHandles.lookup().unreflectSetter(field), owner, value);
            return;
        }
        pushConstant(access.get());
        push(owner);
        push(value);
        MethodType type = MethodType.methodType(void.class, Object.class, FieldAccessWriter.carrier(field));
        call(Opcodes.INVOKEINTERFACE, FieldAccess.class, FieldAccessWriter.methodName("set", field), type);
    }

    void callCursor(String name, Class<?> result, Class<?>... parameters) {
        call(Opcodes.INVOKEVIRTUAL, Cursor.class, name, MethodType.methodType(result, parameters));
    }

    void callStatic(Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
        call(Opcodes.INVOKESTATIC, owner, name, MethodType.methodType(result, parameters));
    }

    void call(int opcode, Class<?> owner, String name, MethodType type) {
        out.visitMethodInsn(
                opcode, Type.getInternalName(owner), name, type.toMethodDescriptorString(), owner.isInterface());
    }

    /** Fetches one of a parameter's arrays into a new local. */
    Local fetchArray(int parameter, int column, Class<?> elementType) {
        push(CURSOR);
        push(parameter);
        push(column);
        callCursor("array", Object.class, int.class, int.class);
        out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(elementType.arrayType()));
        return save(elementType.arrayType());
    }

    void pushElement(Local array) {
        push(array);
        push(ROW);
        out.visitInsn(array.type().getElementType().getOpcode(Opcodes.IALOAD));
    }

    void storeElement(Local array, Local value) {
        push(array);
        push(ROW);
        push(value);
        out.visitInsn(array.type().getElementType().getOpcode(Opcodes.IASTORE));
    }

    /** Compares bits, so that a NaN is the same as itself and the two zeros differ. */
    void jumpIfSame(Local first, Local second, Label target) {
        pushBits(first);
        pushBits(second);
        if (first.type().getSize() == 2) {
            out.visitInsn(Opcodes.LCMP);
            out.visitJumpInsn(Opcodes.IFEQ, target);
        } else {
            out.visitJumpInsn(first.type().getSort() == Type.OBJECT ? Opcodes.IF_ACMPEQ : Opcodes.IF_ICMPEQ, target);
        }
    }

    private void pushBits(Local value) {
        push(value);
        if (value.type().getSort() == Type.FLOAT) {
            callStatic(Float.class, "floatToRawIntBits", int.class, float.class);
        } else if (value.type().getSort() == Type.DOUBLE) {
            callStatic(Double.class, "doubleToRawLongBits", long.class, double.class);
        }
    }
}
