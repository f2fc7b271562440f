package dev.keel.ecs.internal.analysis;

import dev.keel.ecs.Commands;
import dev.keel.ecs.World;
import dev.keel.ecs.internal.bytecode.Classes;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/**
 * Follows a body's calls into the methods they run, once for each distinct set of arguments. A call that cannot be
 * followed may do anything: its arguments escape, and it may use the world.
 */
final class Calls {
    private static final int MAX_DEPTH = 16;
    private static final int MAX_INVOCATIONS = 1000;

    private record Target(Class<?> owner, String name, String descriptor) {
        @Override
        public String toString() {
            return label(owner.getName(), name);
        }
    }

    private record Invocation(Target target, List<Operand> arguments) {}

    final ClassFiles files = new ClassFiles();
    final Inlining inlining = new Inlining();
    final Set<Assumption> assumptions = new LinkedHashSet<>();

    private final Class<?> home;
    private final @Nullable Object sample;
    private final Map<Target, Optional<MethodNode>> code = new HashMap<>();
    private final Map<Invocation, Operand> results = new HashMap<>();
    private final Deque<Invocation> running = new ArrayDeque<>();
    private @Nullable String firstUnfollowed;

    /**
     * @param home the class that wrote the body
     * @param sample an instance of the body, whose captured objects may be assumed typical
     */
    Calls(Class<?> home, @Nullable Object sample) {
        this.home = home;
        this.sample = sample;
    }

    @Nullable
    String firstUnfollowed() {
        return firstUnfollowed;
    }

    /** Whether a class's static fields can be read without running its initialiser ahead of time. */
    boolean isInitialised(@Nullable Class<?> type) {
        return type == home;
    }

    void forgetResults() {
        results.clear();
    }

    void unfollowed(String name, List<Operand> arguments) {
        firstUnfollowed = Objects.requireNonNullElse(firstUnfollowed, name);
        arguments.forEach(argument -> argument.escape("is passed to " + name + ", which cannot be followed"));
    }

    Operand call(Class<?> caller, MethodInsnNode insn, List<Operand> arguments) {
        Class<?> owner = Classes.load(caller, insn.owner);
        if (owner == null) {
            return opaque(insn, arguments);
        }
        if (JdkMethods.isInert(owner, insn)) {
            return Operand.any(Type.getReturnType(insn.desc));
        }
        if (owner == Commands.class) {
            // It only takes notes, so the world stays as it is until the loop has ended.
            arguments.forEach(argument -> argument.escape("is passed to Commands." + insn.name));
            return Operand.any(Type.getReturnType(insn.desc));
        }
        if (firstUnfollowed != null && !carriesPlace(arguments)) {
            // Nothing more could be learnt from it.
            return Operand.any(Type.getReturnType(insn.desc));
        }
        if (insn.name.equals("<init>")) {
            return follow(new Target(owner, insn.name, insn.desc), insn, arguments);
        }
        Method declared = Members.resolve(owner, insn.name, insn.desc);
        if (declared == null) {
            return opaque(insn, arguments);
        }
        if (insn.getOpcode() == Opcodes.INVOKESTATIC || insn.getOpcode() == Opcodes.INVOKESPECIAL) {
            return follow(declared, insn, arguments);
        }
        Operand result = Operand.none(Type.getReturnType(insn.desc));
        for (Origin receiver : arguments.get(0).origins()) {
            List<Operand> narrowed = new ArrayList<>(arguments);
            narrowed.set(0, Operand.of(receiver));
            result = result.or(dispatch(owner, declared, insn, receiver, narrowed));
        }
        return result;
    }

    private Operand dispatch(
            Class<?> owner, Method declared, MethodInsnNode insn, Origin receiver, List<Operand> arguments) {
        if (receiver instanceof Place place && place.isLeaf()) {
            boolean edits = JdkMethods.editsContainer(owner, insn);
            if (edits || JdkMethods.readsContainer(owner, insn)) {
                if (edits) {
                    place.markWritten();
                }
                Operand result = opaque(insn, arguments.subList(1, arguments.size()));
                return result.origins().isEmpty() ? result : result.or(Operand.of(place));
            }
        }
        if (Members.isFixed(declared, owner)) {
            return follow(declared, insn, arguments);
        }
        Class<?> exact = exactClass(receiver);
        Method selected = exact != null && owner.isAssignableFrom(exact) ? Members.select(declared, exact) : null;
        if (exact == null || selected == null || !isFollowable(selected.getDeclaringClass())) {
            return opaque(insn, arguments);
        }
        if (receiver instanceof Origin.Captured captured) {
            assumptions.add(new Assumption(captured.path(), exact));
        }
        return follow(selected, insn, arguments);
    }

    private @Nullable Class<?> exactClass(Origin origin) {
        if (origin instanceof Place place) {
            return place.isLeaf() ? null : place.struct().type();
        }
        if (origin instanceof Origin.Captured captured && sample != null) {
            return Assumption.classAt(captured.path(), sample);
        }
        return origin instanceof Origin.Created created ? created.type() : null;
    }

    private Operand follow(Method method, MethodInsnNode insn, List<Operand> arguments) {
        return follow(new Target(method.getDeclaringClass(), insn.name, insn.desc), insn, arguments);
    }

    private Operand follow(Target target, MethodInsnNode insn, List<Operand> arguments) {
        Invocation invocation = new Invocation(target, arguments);
        Type returnType = Type.getReturnType(insn.desc);
        if (running.contains(invocation) && !Operand.isReference(returnType)) {
            // Recursion with the same arguments does what the call around it is already being searched for.
            inlining.addRecursion(target.toString());
            return Operand.none(returnType);
        }
        MethodNode method = isFollowable(target.owner()) ? code(target) : null;
        if (method == null
                || running.contains(invocation)
                || running.size() >= MAX_DEPTH
                || results.size() >= MAX_INVOCATIONS) {
            return opaque(insn, arguments);
        }
        if (carriesPlace(arguments)) {
            inlining.add(method, insn, target.toString());
        }
        Operand result = results.get(invocation);
        if (result == null) {
            result = interpret(invocation, method);
            results.put(invocation, result);
        }
        return Operand.isReference(returnType) ? result : Operand.none(returnType);
    }

    private Operand interpret(Invocation invocation, MethodNode method) {
        Class<?> owner = invocation.target().owner();
        Flow flow = new Flow(this, owner, invocation.arguments());
        running.push(invocation);
        try {
            new Analyzer<>(flow).analyze(Type.getInternalName(owner), method);
            return flow.returned();
        } catch (AnalyzerException unusualBytecode) {
            unfollowed(invocation.target().toString(), invocation.arguments());
            return Operand.UNKNOWN;
        } finally {
            running.pop();
        }
    }

    private @Nullable MethodNode code(Target target) {
        return code.computeIfAbsent(
                        target, key -> Optional.ofNullable(files.method(key.owner(), key.name(), key.descriptor())))
                .orElse(null);
    }

    private Operand opaque(MethodInsnNode insn, List<Operand> arguments) {
        unfollowed(label(insn.owner.replace('/', '.'), insn.name), arguments);
        return Operand.any(Type.getReturnType(insn.desc));
    }

    /** Every use of a world ends in World or its internals. The JDK's code is too deep to be worth reading. */
    private static boolean isFollowable(Class<?> type) {
        if (ClassFiles.isJdk(type)) {
            return type == Objects.class;
        }
        return type != World.class && !type.getName().startsWith("dev.keel.ecs.internal.");
    }

    private static boolean carriesPlace(List<Operand> arguments) {
        return arguments.stream().anyMatch(argument -> !argument.places().isEmpty());
    }

    private static String label(String className, String method) {
        String simple = className.substring(Math.max(className.lastIndexOf('.'), className.lastIndexOf('$')) + 1);
        if (method.startsWith("lambda$")) {
            return "the lambda in " + simple;
        }
        return method.equals("<init>") ? "new " + simple : simple + "." + method;
    }
}
