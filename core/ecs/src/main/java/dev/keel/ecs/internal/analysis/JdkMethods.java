package dev.keel.ecs.internal.analysis;

import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** What is known of the JDK's methods without reading them. */
final class JdkMethods {
    private static final Set<String> READERS = Set.of(
            "size",
            "isEmpty",
            "get",
            "getFirst",
            "getLast",
            "getOrDefault",
            "contains",
            "containsKey",
            "indexOf",
            "iterator",
            "hasNext",
            "next",
            "keySet",
            "values",
            "entrySet",
            "getKey",
            "getValue",
            "isPresent",
            "orElse",
            "orElseThrow");

    private static final Set<String> EDITORS = Set.of(
            "add",
            "addAll",
            "clear",
            "put",
            "putAll",
            "putIfAbsent",
            "merge",
            "remove",
            "removeAll",
            "removeIf",
            "retainAll",
            "set",
            "setValue",
            "sort");

    private JdkMethods() {}

    /** Whether a call can neither keep nor change an argument, nor run any code of the user's. */
    static boolean isInert(Class<?> owner, MethodInsnNode call) {
        if (call.getOpcode() == Opcodes.INVOKESTATIC) {
            return ClassFiles.isJdk(owner)
                    && Arrays.stream(Type.getArgumentTypes(call.desc)).noneMatch(Operand::isReference);
        }
        if (call.name.equals("<init>")) {
            return owner == Object.class || owner == Record.class;
        }
        return (call.name + call.desc).equals("getClass()Ljava/lang/Class;")
                || (owner.isEnum() && (call.name + call.desc).equals("ordinal()I"));
    }

    static boolean readsContainer(Class<?> owner, MethodInsnNode call) {
        return isOnContainer(owner, call) && READERS.contains(call.name);
    }

    static boolean editsContainer(Class<?> owner, MethodInsnNode call) {
        return isOnContainer(owner, call) && EDITORS.contains(call.name);
    }

    private static boolean isOnContainer(Class<?> owner, MethodInsnNode call) {
        return call.getOpcode() != Opcodes.INVOKESTATIC
                && ClassFiles.isJdk(owner)
                && (Iterable.class.isAssignableFrom(owner)
                        || Map.class.isAssignableFrom(owner)
                        || owner == Iterator.class
                        || owner == Map.Entry.class
                        || owner == Optional.class);
    }
}
