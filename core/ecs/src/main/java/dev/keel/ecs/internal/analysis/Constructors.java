package dev.keel.ecs.internal.analysis;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Tells the constructors that a loop may run for every entity from those that it must not. */
public final class Constructors {
    private static final int MAX_DEPTH = 8;

    private final ClassFiles files = new ClassFiles();

    /** Whether {@code new type()} only puts constants, and objects made in the same way, into fields. */
    public boolean onlySetsDefaults(Class<?> type) {
        return !ClassFiles.mayBeSwapped() && onlySetsDefaults(type, "()V", 0);
    }

    private boolean onlySetsDefaults(Class<?> type, String descriptor, int depth) {
        if (ClassFiles.isJdk(type)) {
            return type == Object.class || type == Record.class;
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

    private boolean isHarmless(Class<?> user, AbstractInsnNode insn, int depth) {
        return switch (insn.getOpcode()) {
            case Opcodes.INVOKESPECIAL -> {
                MethodInsnNode call = (MethodInsnNode) insn;
                Class<?> owner = Members.load(user, call.owner);
                yield owner != null && call.name.equals("<init>") && onlySetsDefaults(owner, call.desc, depth + 1);
            }
            case Opcodes.GETSTATIC -> {
                FieldInsnNode field = (FieldInsnNode) insn;
                Class<?> owner = Members.load(user, field.owner);
                yield owner != null && owner.isEnum() && field.desc.equals("L" + field.owner + ";");
            }
            case Opcodes.PUTSTATIC,
                    Opcodes.GETFIELD,
                    Opcodes.INVOKEVIRTUAL,
                    Opcodes.INVOKEINTERFACE,
                    Opcodes.INVOKESTATIC,
                    Opcodes.INVOKEDYNAMIC,
                    Opcodes.NEWARRAY,
                    Opcodes.ANEWARRAY,
                    Opcodes.MULTIANEWARRAY,
                    Opcodes.ATHROW -> false;
            default -> true;
        };
    }
}
