package dev.keel.ecs.internal.loop;

import dev.keel.ecs.Body;
import dev.keel.ecs.internal.analysis.Inlining;
import dev.keel.ecs.internal.bytecode.Code;
import dev.keel.ecs.internal.bytecode.Code.Local;
import dev.keel.ecs.internal.bytecode.HiddenClass;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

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

    private final HiddenClass<Loop> hidden = new HiddenClass<>(Loop.class, Variant.class);
    private final LoopCode loop;
    private final Code code;
    private final Signature signature;
    private final int absent;
    private final Map<Integer, ComponentWriter> components = new TreeMap<>();
    private final Map<Integer, Local> behaviourArrays = new TreeMap<>();

    private LoopWriter(Signature signature, List<Binding> bindings, int absent) {
        this.signature = signature;
        this.absent = absent;
        loop = new LoopCode(hidden, signature);
        code = loop.code;
        bindings.forEach(binding -> components.put(binding.parameter(), new ComponentWriter(loop, binding)));
    }

    /** @param absent a bit for each parameter that is passed as null */
    static Constructor<? extends Loop> define(
            Signature signature, List<Binding> bindings, int absent, boolean mayUseWorld) {
        LoopWriter writer = new LoopWriter(signature, bindings, absent);
        try {
            writer.writeRun(mayUseWorld);
            return writer.hidden.define(MethodHandles.lookup()).getDeclaredConstructor(Variant.class);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot generate the loop over " + signature.types(), e);
        }
    }

    private void writeRun(boolean mayUseWorld) throws IllegalAccessException {
        MethodVisitor out = code.out;
        Class<?> bodyType = BODIES.get(signature.size() - 1);
        padAgainstInlining();
        code.push(loop.body);
        Local body = code.saveAs(bodyType);
        prepareArguments();

        Label next = new Label();
        Label done = new Label();
        out.visitLabel(next);
        code.push(loop.row);
        code.push(loop.end);
        out.visitJumpInsn(Opcodes.IF_ICMPGE, done);
        if (mayUseWorld) {
            loop.callCursor("enter", loop.row);
        }
        callBody(body, bodyType);
        for (ComponentWriter component : components.values()) {
            component.detach();
        }
        for (ComponentWriter component : components.values()) {
            component.store();
        }
        out.visitIincInsn(loop.row.slot(), 1);
        if (mayUseWorld) {
            loop.callCursor("isDisturbed");
            out.visitJumpInsn(Opcodes.IFNE, done);
        }
        out.visitJumpInsn(Opcodes.GOTO, next);

        out.visitLabel(done);
        code.push(loop.row);
        code.finish();
    }

    /**
     * While a program has only a loop or two, the JIT would inline them into {@link Pass}, where on JDK 25 they take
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
            } else if (signature.isPart(i) && (absent & (1 << i)) == 0) {
                behaviourArrays.put(i, loop.fetchArray(i, 0, Object.class));
            }
        }
    }

    private void callBody(Local body, Class<?> bodyType) throws IllegalAccessException {
        Local[] arguments = new Local[signature.size()];
        for (int i = 0; i < arguments.length; i++) {
            ComponentWriter component = components.get(i);
            arguments[i] = component != null ? component.load() : loadOther(i);
        }
        code.push(body);
        for (Local argument : arguments) {
            code.push(argument);
        }
        MethodType erased = MethodType.genericMethodType(arguments.length).changeReturnType(void.class);
        code.call(Opcodes.INVOKEINTERFACE, bodyType, "run", erased);
    }

    private Local loadOther(int parameter) {
        Local behaviours = behaviourArrays.get(parameter);
        if (behaviours != null) {
            code.pushElement(behaviours, loop.row);
        } else if (signature.isPart(parameter)) {
            code.out.visitInsn(Opcodes.ACONST_NULL);
        } else if (signature.isEntity(parameter)) {
            loop.callCursor("entity", loop.row);
        } else {
            loop.callCursor("commands");
        }
        return code.save(Object.class);
    }
}
