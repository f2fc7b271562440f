package dev.keel.ecs.internal.analysis;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Guesses whether HotSpot will inline all the code that sees a parameter, which it must to remove the object. A wrong
 * guess costs speed only.
 */
public final class Inlining {
    /** The most bytecode that HotSpot inlines in one method: its FreqInlineSize. */
    public static final int MAX_HOT_BYTES = 325;

    /** HotSpot's MaxTrivialSize: anything larger stays a call where it is seldom reached. */
    private static final int MAX_COLD_BYTES = 6;

    private final Map<MethodNode, Integer> sizes = new HashMap<>();
    private @Nullable String obstacle;

    Inlining() {}

    /** Notes a call that is given a parameter. */
    void add(MethodNode callee, AbstractInsnNode site, String name) {
        if (sizes.computeIfAbsent(callee, Inlining::size) > MAX_COLD_BYTES && followsBranch(site)) {
            obstacle = "the call to " + name + " is on a branch, where the JIT may not inline it";
        }
    }

    void addRecursion(String name) {
        obstacle = name + " is recursive";
    }

    @Nullable
    String obstacle() {
        int total = sizes.values().stream().mapToInt(Integer::intValue).sum();
        return total > MAX_HOT_BYTES
                ? "the body and what it calls, about " + total + " bytes of bytecode, may be too large to inline"
                : obstacle;
    }

    private static boolean followsBranch(AbstractInsnNode site) {
        for (AbstractInsnNode insn = site; insn != null; insn = insn.getPrevious()) {
            if (insn.getType() == AbstractInsnNode.JUMP_INSN || isSwitch(insn)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isSwitch(AbstractInsnNode insn) {
        return insn.getOpcode() == Opcodes.TABLESWITCH || insn.getOpcode() == Opcodes.LOOKUPSWITCH;
    }

    private static int size(MethodNode method) {
        int bytes = 0;
        for (AbstractInsnNode insn : method.instructions) {
            if (insn instanceof VarInsnNode local) {
                bytes += local.var < 4 ? 1 : 2;
            } else if (isSwitch(insn)) {
                bytes += 40;
            } else if (insn.getOpcode() >= 0) {
                bytes += insn.getType() == AbstractInsnNode.INSN ? 1 : 3;
            }
        }
        return bytes;
    }
}
