package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.bytecode.Code;
import dev.keel.ecs.internal.bytecode.Code.Local;
import dev.keel.ecs.internal.bytecode.HiddenClass;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The method {@link Loop#run} being written: its parameters, and its calls to the {@link Cursor}. */
final class LoopCode {
    final Code code;
    final Local body;
    final Local row;
    final Local end;

    private final Signature signature;

    LoopCode(HiddenClass<Loop> loop, Signature signature) {
        this.signature = signature;
        code = loop.method("run", int.class, Object.class, Cursor.class, Stop.class, int.class, int.class);
        body = code.parameter(0);
        row = code.parameter(3);
        end = code.parameter(4);
    }

    /** Calls the cursor with the stop and then these locals and whole numbers. */
    void callCursor(String name, Object... arguments) {
        for (int i = 1; i <= 2; i++) {
            code.push(code.parameter(i));
        }
        for (Object argument : arguments) {
            if (argument instanceof Local local) {
                code.push(local);
            } else {
                code.push((int) argument);
            }
        }
        Method method = Arrays.stream(Cursor.class.getDeclaredMethods())
                .filter(candidate -> candidate.getName().equals(name))
                .findFirst()
                .orElseThrow();
        MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
        code.call(Opcodes.INVOKEVIRTUAL, Cursor.class, name, type);
    }

    /** Fetches one of a parameter's arrays into a new local. */
    Local fetchArray(int parameter, int column, Class<?> elementType) {
        callCursor("array", signature.firstArray(parameter) + column);
        return code.saveAs(elementType.arrayType());
    }

    /** Fetches a parameter's {@link Loop#reused} object into a new local. */
    Local fetchReused(int parameter) {
        code.pushThis();
        code.out.visitFieldInsn(Opcodes.GETFIELD, Type.getInternalName(Loop.class), "reused", "[Ljava/lang/Object;");
        code.push(parameter);
        code.out.visitInsn(Opcodes.AALOAD);
        return code.save(Object.class);
    }
}
