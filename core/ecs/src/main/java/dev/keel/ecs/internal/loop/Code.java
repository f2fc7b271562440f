package dev.keel.ecs.internal.loop;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The method of a loop being written, with its locals and constants.
 *
 * <p>The loop cannot name a user's class, which may be private or in another loader. So every object is an {@code
 * Object} to it, and it reaches fields through method handles in static final fields, which the JIT sees through.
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

    /** Method handles and classes. */
    final List<Object> constants = new ArrayList<>();

    private int nextSlot = END.slot() + 1;

    Code(MethodVisitor out) {
        this.out = out;
    }

    static String constantName(int index) {
        return "CONSTANT_" + index;
    }

    static Class<?> constantType(Object constant) {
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
