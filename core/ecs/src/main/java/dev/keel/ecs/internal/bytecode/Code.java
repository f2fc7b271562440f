package dev.keel.ecs.internal.bytecode;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A method being written, with its locals.
 *
 * <p>It cannot name a user's class, which may be private or in another loader. So every object is an {@code Object} to
 * it, and it reaches fields through objects in static final fields, which the JIT sees through.
 */
public final class Code {
    public record Local(int slot, Type type) {}

    public final MethodVisitor out;

    private final @Nullable HiddenClass<?> constants;
    private final Class<?> result;
    private final List<Local> parameters = new ArrayList<>();
    private int nextSlot;

    Code(ClassWriter writer, @Nullable HiddenClass<?> constants, int access, String name, MethodType type) {
        this.constants = constants;
        result = type.returnType();
        nextSlot = Modifier.isStatic(access) ? 0 : 1;
        type.parameterList().forEach(parameter -> parameters.add(newLocal(parameter)));
        out = writer.visitMethod(access, name, type.toMethodDescriptorString(), null, null);
        out.visitCode();
    }

    /** A method that uses no constant objects. */
    static Code begin(ClassWriter writer, int access, String name, Class<?> result, Class<?>... parameters) {
        return new Code(writer, null, access, name, MethodType.methodType(result, parameters));
    }

    /** Returns the top of the stack, or nothing, and ends the method. */
    public void finish() {
        out.visitInsn(Type.getType(result).getOpcode(Opcodes.IRETURN));
        out.visitMaxs(0, 0);
        out.visitEnd();
    }

    public Local parameter(int index) {
        return parameters.get(index);
    }

    public void pushThis() {
        out.visitVarInsn(Opcodes.ALOAD, 0);
    }

    public void push(Local local) {
        out.visitVarInsn(local.type().getOpcode(Opcodes.ILOAD), local.slot());
    }

    public void push(int value) {
        out.visitLdcInsn(value);
    }

    public void pushConstant(Object constant) {
        Objects.requireNonNull(constants).pushConstant(out, constant);
    }

    /** Pops the top of the stack into a new local. */
    public Local save(Class<?> type) {
        Local local = newLocal(type);
        assign(local);
        return local;
    }

    /** A new local that holds null until it is {@linkplain #assign assigned}. */
    public Local emptyLocal() {
        out.visitInsn(Opcodes.ACONST_NULL);
        return save(Object.class);
    }

    /** Pops the top of the stack into a local. */
    public void assign(Local local) {
        out.visitVarInsn(local.type().getOpcode(Opcodes.ISTORE), local.slot());
    }

    /** Casts the top of the stack, and pops it into a new local. */
    public Local saveAs(Class<?> type) {
        out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(type));
        return save(type);
    }

    public void invoke(MethodHandle handle, Local... arguments) {
        MethodHandle erased = handle.asType(handle.type().erase());
        pushConstant(erased);
        for (Local argument : arguments) {
            push(argument);
        }
        call(Opcodes.INVOKEVIRTUAL, MethodHandle.class, "invokeExact", erased.type());
    }

    public Local construct(Constructor<?> constructor, Local... arguments) throws IllegalAccessException {
        invoke(MethodHandles.lookup().unreflectConstructor(constructor).asFixedArity(), arguments);
        return save(Object.class);
    }

    public Local getField(Field field, Local owner) throws IllegalAccessException {
        Optional<FieldAccess> access = FieldAccessWriter.of(field);
        if (access.isEmpty()) {
            invoke(MethodHandles.lookup().unreflectGetter(field), owner);
        } else {
            pushConstant(access.get());
            push(owner);
            MethodType type = MethodType.methodType(FieldAccessWriter.carrier(field), Object.class);
            call(Opcodes.INVOKEINTERFACE, FieldAccess.class, FieldAccessWriter.methodName("get", field), type);
        }
        return save(field.getType().isPrimitive() ? field.getType() : Object.class);
    }

    public void setField(Field field, Local owner, Local value) throws IllegalAccessException {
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

    public void callStatic(Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
        call(Opcodes.INVOKESTATIC, owner, name, MethodType.methodType(result, parameters));
    }

    public void call(int opcode, Class<?> owner, String name, MethodType type) {
        out.visitMethodInsn(
                opcode, Type.getInternalName(owner), name, type.toMethodDescriptorString(), owner.isInterface());
    }

    public void pushElement(Local array, Local index) {
        push(array);
        push(index);
        out.visitInsn(array.type().getElementType().getOpcode(Opcodes.IALOAD));
    }

    public void storeElement(Local array, Local index, Local value) {
        push(array);
        push(index);
        push(value);
        out.visitInsn(array.type().getElementType().getOpcode(Opcodes.IASTORE));
    }

    /** Compares bits, so that a NaN is the same as itself and the two zeros differ. */
    public void jumpIfSame(Local first, Local second, Label target) {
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

    private Local newLocal(Class<?> type) {
        Local local = new Local(nextSlot, Type.getType(type));
        nextSlot += local.type().getSize();
        return local;
    }
}
