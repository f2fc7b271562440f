package dev.keel.ecs.internal.analysis;

import dev.keel.ecs.internal.bytecode.Classes;
import dev.keel.ecs.internal.storage.Layout;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;

/**
 * Follows references through the instructions of one method, marking the places they touch.
 *
 * <p>The heap is not modelled: a reference that is stored anywhere has escaped.
 */
final class Flow extends Interpreter<Operand> {
    private static final int MAX_CAPTURE_DEPTH = 4;

    /** Consulted only for the type of an instruction's result, which does not depend on its operands. */
    private static final BasicInterpreter TYPES = new BasicInterpreter();

    private static final BasicValue IGNORED = BasicValue.UNINITIALIZED_VALUE;

    private final Calls calls;
    private final Class<?> owner;
    private final List<Operand> arguments;
    private int nextArgument;
    private Operand returned = Operand.NOTHING;

    Flow(Calls calls, Class<?> owner, List<Operand> arguments) {
        super(Opcodes.ASM9);
        this.calls = calls;
        this.owner = owner;
        this.arguments = arguments;
    }

    Operand returned() {
        return returned;
    }

    @Override
    public @Nullable Operand newValue(@Nullable Type type) {
        if (type == null) {
            return Operand.NOTHING;
        }
        return type.getSort() == Type.VOID ? null : Operand.any(type);
    }

    @Override
    public Operand newParameterValue(boolean isInstanceMethod, int local, Type type) {
        Operand argument = arguments.get(nextArgument++);
        return Operand.isReference(type) ? argument : Operand.none(type);
    }

    @Override
    public @Nullable Operand newOperation(AbstractInsnNode insn) throws AnalyzerException {
        if (insn.getOpcode() == Opcodes.ACONST_NULL) {
            return Operand.NOTHING;
        }
        if (insn.getOpcode() == Opcodes.NEW) {
            Class<?> type = Classes.load(owner, ((TypeInsnNode) insn).desc);
            return type == null ? Operand.UNKNOWN : Operand.of(new Origin.Created(type));
        }
        if (insn instanceof FieldInsnNode field && Operand.isReference(Type.getType(field.desc))) {
            return capturedField(List.of(), field);
        }
        if (insn instanceof LdcInsnNode constant && constant.cst instanceof ConstantDynamic) {
            calls.unfollowed("a computed constant", List.of());
        }
        return any(TYPES.newOperation(insn));
    }

    @Override
    public Operand copyOperation(AbstractInsnNode insn, Operand value) {
        return value;
    }

    @Override
    public @Nullable Operand unaryOperation(AbstractInsnNode insn, Operand value) throws AnalyzerException {
        switch (insn.getOpcode()) {
            case Opcodes.GETFIELD -> {
                return getField((FieldInsnNode) insn, value);
            }
            case Opcodes.CHECKCAST -> {
                return isImmutable(Type.getObjectType(((TypeInsnNode) insn).desc)) ? withoutLeaves(value) : value;
            }
            case Opcodes.PUTSTATIC -> value.escape("is stored in the field " + ((FieldInsnNode) insn).name);
            case Opcodes.ATHROW -> value.escape("is thrown");
            default -> {}
        }
        return any(TYPES.unaryOperation(insn, IGNORED));
    }

    @Override
    public @Nullable Operand binaryOperation(AbstractInsnNode insn, Operand first, Operand second)
            throws AnalyzerException {
        if (insn.getOpcode() == Opcodes.PUTFIELD) {
            putField((FieldInsnNode) insn, first, second);
        } else if (insn.getOpcode() == Opcodes.AALOAD) {
            Operand item = Operand.UNKNOWN;
            for (Place array : first.places()) {
                Class<?> itemType = array.isLeaf() ? array.field().getType().getComponentType() : null;
                if (itemType == null || !Layout.isImmutable(itemType)) {
                    item = item.or(Operand.of(array));
                }
            }
            return item;
        }
        return any(TYPES.binaryOperation(insn, IGNORED, IGNORED));
    }

    @Override
    public @Nullable Operand ternaryOperation(AbstractInsnNode insn, Operand array, Operand index, Operand item) {
        array.places().stream().filter(Place::isLeaf).forEach(Place::markWritten);
        item.escape("is stored in an array");
        return null;
    }

    @Override
    public Operand naryOperation(AbstractInsnNode insn, List<? extends Operand> values) {
        if (insn instanceof MethodInsnNode call) {
            return calls.call(owner, call, List.copyOf(values));
        }
        if (insn instanceof InvokeDynamicInsnNode dynamic) {
            invokeDynamic(dynamic, List.copyOf(values));
            return Operand.any(Type.getReturnType(dynamic.desc));
        }
        return Operand.UNKNOWN;
    }

    @Override
    public void returnOperation(AbstractInsnNode insn, Operand value, Operand expected) {
        returned = returned.or(value);
    }

    @Override
    public Operand merge(Operand first, Operand second) {
        return first.or(second);
    }

    private void invokeDynamic(InvokeDynamicInsnNode insn, List<Operand> arguments) {
        switch (insn.bsm.getOwner()) {
            case "java/lang/invoke/LambdaMetafactory" -> calls.unfollowed("another lambda", arguments);
            case "java/lang/invoke/StringConcatFactory" -> {
                if (!JdkMethods.takesOnlyPlainValues(insn.desc)) {
                    calls.unfollowed("toString", arguments);
                }
            }
            case "java/lang/runtime/SwitchBootstraps" -> calls.unfollowed("a pattern switch", arguments);
            default -> calls.unfollowed(insn.name, arguments);
        }
    }

    private Operand getField(FieldInsnNode insn, Operand object) {
        Type type = Type.getType(insn.desc);
        Operand result = Operand.none(type);
        for (Origin origin : object.origins()) {
            if (origin instanceof Place place && !place.isLeaf()) {
                result = result.or(readChild(child(place, insn), type));
            } else if (origin instanceof Place inside && !isImmutable(type)) {
                result = result.or(Operand.of(inside));
            } else if (origin instanceof Origin.Captured captured && Operand.isReference(type)) {
                result = result.or(capturedField(captured.path(), insn));
            } else {
                result = result.or(Operand.any(type));
            }
        }
        return result;
    }

    private static Operand readChild(@Nullable Place child, Type type) {
        if (child == null) {
            return Operand.any(type);
        }
        child.markRead();
        if (child.isLeaf() && !child.leaf().mutable()) {
            return Operand.any(type);
        }
        return child.isReplaceable() ? Operand.of(child).or(Operand.UNKNOWN) : Operand.of(child);
    }

    private void putField(FieldInsnNode insn, Operand object, Operand value) {
        value.escape("is stored in the field " + insn.name);
        for (Place place : object.places()) {
            Place target = place.isLeaf() ? place : child(place, insn);
            if (target != null) {
                target.markWritten();
            }
        }
    }

    private @Nullable Place child(Place struct, FieldInsnNode insn) {
        return struct.child(Objects.requireNonNull(Classes.load(owner, insn.owner), insn.owner), insn.name);
    }

    private Operand capturedField(List<Field> from, FieldInsnNode insn) {
        Class<?> holder = Classes.load(owner, insn.owner);
        boolean readable = insn.getOpcode() == Opcodes.GETFIELD || calls.isInitialised(holder);
        Field field = holder != null && readable && from.size() < MAX_CAPTURE_DEPTH
                ? Members.finalField(holder, insn.name)
                : null;
        if (field == null) {
            return Operand.UNKNOWN;
        }
        List<Field> path = new ArrayList<>(from);
        path.add(field);
        return Operand.of(new Origin.Captured(List.copyOf(path)));
    }

    /** A string or an entity taken out of a list is no way back into the list. */
    private static Operand withoutLeaves(Operand value) {
        return value.places().stream()
                .filter(place -> !place.isLeaf())
                .map(Operand::of)
                .reduce(Operand.UNKNOWN, Operand::or);
    }

    private boolean isImmutable(Type type) {
        if (type.getSort() != Type.OBJECT) {
            return !Operand.isReference(type);
        }
        Class<?> loaded = Classes.load(owner, type.getInternalName());
        return loaded != null && Layout.isImmutable(loaded);
    }

    private static @Nullable Operand any(@Nullable BasicValue value) {
        return value == null ? null : Operand.any(value.getType());
    }
}
