package dev.keel.ecs.internal.loop;

import dev.keel.ecs.In;
import dev.keel.ecs.Maybe;
import dev.keel.ecs.internal.analysis.BodyCode;
import dev.keel.ecs.internal.analysis.Members;
import dev.keel.ecs.internal.bytecode.Classes;
import java.lang.annotation.Annotation;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodType;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What a body's class says of it without its bytecode: its parameters, and which method holds its code. */
record BodyShape(Signature signature, BodyCode code) {
    static BodyShape of(Object body, int arity) {
        if (!body.getClass().isSynthetic()) {
            return ofClass(body.getClass(), arity);
        }
        try {
            Method writeReplace = body.getClass().getDeclaredMethod("writeReplace");
            writeReplace.setAccessible(true);
            return ofLambda(body.getClass(), (SerializedLambda) writeReplace.invoke(body));
        } catch (ReflectiveOperationException | InaccessibleObjectException e) {
            throw new IllegalArgumentException(
                    "The parameter types of this lambda cannot be read. Fix: open the package %s in its module, or name the types with query(A.class, B.class)"
                            .formatted(body.getClass().getPackageName()),
                    e);
        }
    }

    private static BodyShape ofLambda(Class<?> lambdaClass, SerializedLambda lambda) {
        List<Class<?>> types = MethodType.fromMethodDescriptorString(
                        lambda.getInstantiatedMethodType(), lambdaClass.getClassLoader())
                .parameterList();
        Class<?> home = Objects.requireNonNull(Classes.load(lambdaClass, lambda.getCapturingClass()));
        Class<?> owner = Classes.load(home, lambda.getImplClass());
        Method method = owner == null
                ? null
                : Members.resolve(owner, lambda.getImplMethodName(), lambda.getImplMethodSignature());
        // In Position::advance, the first parameter is the receiver and the method's own come after it.
        boolean receiverIsParameter =
                method != null && !Modifier.isStatic(method.getModifiers()) && lambda.getCapturedArgCount() == 0;

        List<Optional<List<Field>>> captured = new ArrayList<>();
        for (int i = 1; i <= lambda.getCapturedArgCount(); i++) {
            captured.add(Optional.ofNullable(Members.finalField(lambdaClass, "arg$" + i))
                    .map(List::of));
        }
        return new BodyShape(
                signature(method, types, receiverIsParameter ? 1 : 0),
                new BodyCode(
                        home,
                        opcode(lambda.getImplMethodKind()),
                        lambda.getImplClass(),
                        lambda.getImplMethodName(),
                        lambda.getImplMethodSignature(),
                        captured));
    }

    private static BodyShape ofClass(Class<?> type, int arity) {
        List<Method> candidates = Arrays.stream(type.getMethods())
                .filter(method -> method.getName().equals("run") && method.getParameterCount() == arity)
                .filter(method -> !method.isBridge() && !Modifier.isAbstract(method.getModifiers()))
                .toList();
        if (candidates.size() != 1) {
            throw new IllegalArgumentException(
                    "It is not clear which run method of %s is the body. Fix: pass a lambda or a method reference"
                            .formatted(type.getName()));
        }
        Method run = candidates.get(0);
        List<Class<?>> types = List.of(run.getParameterTypes());
        return new BodyShape(
                signature(run, types, 0),
                new BodyCode(
                        run.getDeclaringClass(),
                        Opcodes.INVOKESPECIAL,
                        Type.getInternalName(run.getDeclaringClass()),
                        "run",
                        Type.getMethodDescriptor(run),
                        List.of(Optional.of(List.of()))));
    }

    private static Signature signature(@Nullable Method method, List<Class<?>> types, int first) {
        return new Signature(types, marked(In.class, method, types, first), marked(Maybe.class, method, types, first));
    }

    /** A lambda's method takes the captured values first, but its type annotations are numbered without them. */
    private static Set<Class<?>> marked(
            Class<? extends Annotation> mark, @Nullable Method method, List<Class<?>> types, int first) {
        Set<Class<?>> marked = new HashSet<>();
        AnnotatedType[] annotated = method == null ? new AnnotatedType[0] : method.getAnnotatedParameterTypes();
        for (int i = 0; i < annotated.length && first + i < types.size(); i++) {
            if (annotated[i].isAnnotationPresent(mark)) {
                marked.add(types.get(first + i));
            }
        }
        return marked;
    }

    private static int opcode(int referenceKind) {
        return switch (referenceKind) {
            case MethodHandleInfo.REF_invokeStatic -> Opcodes.INVOKESTATIC;
            case MethodHandleInfo.REF_invokeVirtual -> Opcodes.INVOKEVIRTUAL;
            case MethodHandleInfo.REF_invokeInterface -> Opcodes.INVOKEINTERFACE;
            default -> Opcodes.INVOKESPECIAL;
        };
    }
}
