package dev.keel.ecs.internal.analysis;

import dev.keel.ecs.internal.bytecode.Classes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Tells the constructors that a loop may run for every entity from those that it must not. */
public final class Constructors {
    private static final int MAX_DEPTH = 8;

    /** HotSpot's EliminateAllocationArraySizeLimit. */
    private static final int MAX_REMOVABLE_LENGTH = 64;

    private static final Set<Class<?>> EMPTY_AT_FIRST =
            Set.of(Object.class, Record.class, ArrayList.class, HashMap.class, LinkedHashMap.class, HashSet.class);

    private static final Pattern PURE_CALL = Pattern.compile(
            "java/util/(List|Set|Map|Optional)\\.(of|empty)\\(\\).*|java/lang/Math\\.(toRadians|toDegrees|sqrt)\\(.*");

    private final ClassFiles files = new ClassFiles();

    /** Whether {@code new type()} has no effect, and makes only what the JIT can remove when nothing reads it. */
    public boolean onlySetsDefaults(Class<?> type) {
        return !ClassFiles.mayBeSwapped() && onlySetsDefaults(type, "()V", 0);
    }

    private boolean onlySetsDefaults(Class<?> type, String descriptor, int depth) {
        if (ClassFiles.isJdk(type)) {
            return EMPTY_AT_FIRST.contains(type) && descriptor.equals("()V");
        }
        MethodNode code = depth < MAX_DEPTH ? files.method(type, "<init>", descriptor) : null;
        if (code == null) {
            return false;
        }
        for (AbstractInsnNode insn : code.instructions) {
            if (!isHarmless(type, insn, depth)) {
                return false;
            }
        }
        return true;
    }

    private static boolean pushesSmallLength(AbstractInsnNode insn) {
        return insn.getOpcode() == Opcodes.BIPUSH
                ? ((IntInsnNode) insn).operand <= MAX_REMOVABLE_LENGTH
                : insn.getOpcode() >= Opcodes.ICONST_0 && insn.getOpcode() <= Opcodes.ICONST_5;
    }

    private boolean isHarmless(Class<?> user, AbstractInsnNode insn, int depth) {
        return switch (insn.getOpcode()) {
            case Opcodes.INVOKESPECIAL -> {
                MethodInsnNode call = (MethodInsnNode) insn;
                Class<?> owner = Classes.load(user, call.owner);
                yield owner != null && call.name.equals("<init>") && onlySetsDefaults(owner, call.desc, depth + 1);
            }
            case Opcodes.GETSTATIC -> {
                FieldInsnNode field = (FieldInsnNode) insn;
                Class<?> owner = Classes.load(user, field.owner);
                yield owner != null && owner.isEnum() && field.desc.equals("L" + field.owner + ";");
            }
            case Opcodes.INVOKESTATIC -> {
                MethodInsnNode call = (MethodInsnNode) insn;
                yield PURE_CALL
                        .matcher(call.owner + "." + call.name + call.desc)
                        .matches();
            }
            case Opcodes.NEWARRAY, Opcodes.ANEWARRAY -> pushesSmallLength(insn.getPrevious());
            case Opcodes.PUTSTATIC,
                    Opcodes.GETFIELD,
                    Opcodes.INVOKEVIRTUAL,
                    Opcodes.INVOKEINTERFACE,
                    Opcodes.INVOKEDYNAMIC,
                    Opcodes.MULTIANEWARRAY,
                    Opcodes.ATHROW -> false;
            default -> true;
        };
    }
}
