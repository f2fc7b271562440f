package dev.keel.ecs.internal.analysis;

import dev.keel.ecs.internal.storage.Layout;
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
            return ClassFiles.isJdk(owner) && takesOnlyPlainValues(call.desc);
        }
        if (ClassFiles.isJdk(owner) && Layout.isImmutable(owner) && takesOnlyPlainValues(call.desc)) {
            return true;
        }
        if (call.name.equals("<init>")) {
            return owner == Object.class || owner == Record.class;
        }
        return (call.name + call.desc).equals("getClass()Ljava/lang/Class;")
                || (owner.isEnum() && (call.name + call.desc).equals("ordinal()I"));
    }

    /** Whether every argument is a primitive or a string. */
    static boolean takesOnlyPlainValues(String descriptor) {
        return Arrays.stream(Type.getArgumentTypes(descriptor))
                .allMatch(type -> !Operand.isReference(type) || type.equals(Type.getType(String.class)));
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
