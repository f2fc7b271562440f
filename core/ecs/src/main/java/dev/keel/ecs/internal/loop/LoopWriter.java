package dev.keel.ecs.internal.loop;

import dev.keel.ecs.Body;
import dev.keel.ecs.internal.analysis.Inlining;
import dev.keel.ecs.internal.loop.Code.Local;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes the loop of one body. For {@code (Position p, Velocity v) -> p.x += v.x} it amounts to:
 *
 * <blockquote>
 * fetch the arrays {@code px} and {@code vx}; then for each row, make a new {@code p} and {@code v}, set {@code p.x =
 * px[row]} and {@code v.x = vx[row]}, call the body, and set {@code px[row] = p.x}.
 * </blockquote>
 *
 * <p>Since no other body shares this class, the JIT inlines the call, removes both objects and vectorises what is left.
 */
final class LoopWriter {
    private static final List<Class<?>> BODIES = List.of(
            Body.Of1.class,
            Body.Of2.class,
            Body.Of3.class,
            Body.Of4.class,
            Body.Of5.class,
            Body.Of6.class,
            Body.Of7.class,
            Body.Of8.class);

    private static final String LOOP = Type.getInternalName(Loop.class);

    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final Code code;
    private final Signature signature;
    private final Map<Integer, ComponentWriter> components = new TreeMap<>();
    private final Map<Integer, Local> behaviourArrays = new TreeMap<>();

    private LoopWriter(Signature signature, List<Binding> bindings) {
        this.signature = signature;
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, Code.CLASS_NAME, null, LOOP, null);
        code = Code.begin(writer, 0, "run", int.class, Object.class, Cursor.class, int.class, int.class);
        bindings.forEach(binding -> components.put(binding.parameter(), new ComponentWriter(code, binding)));
    }

    /** Defines the loop as a hidden class, which is unloaded once nothing refers to it. */
    static Constructor<? extends Loop> define(Signature signature, List<Binding> bindings, boolean mayUseWorld) {
        LoopWriter loop = new LoopWriter(signature, bindings);
        try {
            loop.writeRun(mayUseWorld);
            loop.writeConstructor();
            loop.writeConstants();
            return MethodHandles.lookup()
                    .defineHiddenClassWithClassData(loop.writer.toByteArray(), List.copyOf(loop.code.constants), true)
                    .lookupClass()
                    .asSubclass(Loop.class)
                    .getDeclaredConstructor(Plan.class);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot generate the loop over " + signature.types(), e);
        }
    }

    private void writeRun(boolean mayUseWorld) throws IllegalAccessException {
        MethodVisitor out = code.out;
        Class<?> bodyType = BODIES.get(signature.size() - 1);
        padAgainstInlining();
        code.push(Code.BODY);
        out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(bodyType));
        Local body = code.save(bodyType);
        prepareArguments();

        Label next = new Label();
        Label done = new Label();
        out.visitLabel(next);
        code.push(Code.ROW);
        code.push(Code.END);
        out.visitJumpInsn(Opcodes.IF_ICMPGE, done);
        if (mayUseWorld) {
            code.push(Code.CURSOR);
            code.push(Code.ROW);
            code.callCursor("enter", void.class, int.class);
        }
        callBody(body, bodyType);
        for (ComponentWriter component : components.values()) {
            component.store();
        }
        out.visitIincInsn(Code.ROW.slot(), 1);
        if (mayUseWorld) {
            code.push(Code.CURSOR);
            code.callCursor("isDisturbed", boolean.class);
            out.visitJumpInsn(Opcodes.IFNE, done);
        }
        out.visitJumpInsn(Opcodes.GOTO, next);

        out.visitLabel(done);
        code.push(Code.ROW);
        code.finish(int.class);
    }

    /**
     * While a program has only a loop or two, the JIT would inline them into {@link Walk}, where on JDK 25 they take
     * nearly twice as long. Size is the only way for a library to forbid that, and the padding compiles to nothing.
     */
    private void padAgainstInlining() {
        for (int i = 0; i < Inlining.MAX_HOT_BYTES; i++) {
            code.out.visitInsn(Opcodes.NOP);
        }
    }

    private void prepareArguments() {
        for (int i = 0; i < signature.size(); i++) {
            ComponentWriter component = components.get(i);
            if (component != null) {
                component.prepare();
            } else if (!signature.isEntity(i)) {
                behaviourArrays.put(i, code.fetchArray(i, 0, Object.class));
            }
        }
    }

    private void callBody(Local body, Class<?> bodyType) throws IllegalAccessException {
        Local[] arguments = new Local[signature.size()];
        for (int i = 0; i < arguments.length; i++) {
            ComponentWriter component = components.get(i);
            arguments[i] = component != null ? component.load() : loadEntityOrBehaviour(i);
        }
        code.push(body);
        for (Local argument : arguments) {
            code.push(argument);
        }
        MethodType erased = MethodType.genericMethodType(arguments.length).changeReturnType(void.class);
        code.call(Opcodes.INVOKEINTERFACE, bodyType, "run", erased);
    }

    private Local loadEntityOrBehaviour(int parameter) {
        if (signature.isEntity(parameter)) {
            code.push(Code.CURSOR);
            code.push(Code.ROW);
            code.callCursor("entity", Object.class, int.class);
        } else {
            code.pushElement(Objects.requireNonNull(behaviourArrays.get(parameter)));
        }
        return code.save(Object.class);
    }

    private void writeConstructor() {
        Code constructor = Code.begin(writer, 0, "<init>", void.class, Plan.class);
        constructor.push(Code.THIS);
        constructor.out.visitVarInsn(Opcodes.ALOAD, 1);
        constructor.call(Opcodes.INVOKESPECIAL, Loop.class, "<init>", MethodType.methodType(void.class, Plan.class));
        constructor.finish(void.class);
    }

    private void writeConstants() {
        Code init = Code.begin(writer, Opcodes.ACC_STATIC, "<clinit>", void.class);
        for (int i = 0; i < code.constants.size(); i++) {
            Type type = Type.getType(Code.constantType(code.constants.get(i)));
            String name = Code.constantName(i);
            writer.visitField(Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, name, type.getDescriptor(), null, null);
            init.callStatic(MethodHandles.class, "lookup", MethodHandles.Lookup.class);
            init.out.visitLdcInsn(ConstantDescs.DEFAULT_NAME);
            init.out.visitLdcInsn(type);
            init.push(i);
            init.callStatic(
                    MethodHandles.class,
                    "classDataAt",
                    Object.class,
                    MethodHandles.Lookup.class,
                    String.class,
                    Class.class,
                    int.class);
            init.out.visitTypeInsn(Opcodes.CHECKCAST, type.getInternalName());
            init.out.visitFieldInsn(Opcodes.PUTSTATIC, Code.CLASS_NAME, name, type.getDescriptor());
        }
        init.finish(void.class);
    }
}
