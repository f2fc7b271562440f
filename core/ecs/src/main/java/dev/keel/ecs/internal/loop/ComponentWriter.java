package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.analysis.Place;
import dev.keel.ecs.internal.bytecode.Code;
import dev.keel.ecs.internal.bytecode.Code.Local;
import dev.keel.ecs.internal.storage.Instances;
import dev.keel.ecs.internal.storage.Leaf;
import dev.keel.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Writes the part of a loop that builds one component parameter from its columns, and stores it back. */
final class ComponentWriter {
    private final LoopCode loop;
    private final Code code;
    private final Binding binding;
    private final Map<Place, Local> arrays = new HashMap<>();
    private final Map<Place, Local> loaded = new HashMap<>();

    /** What is to be stored for each editable leaf; for the root, the whole component if it no longer fits. */
    private final Map<Place, Local> copies = new HashMap<>();

    private @Nullable Local reused;

    ComponentWriter(LoopCode loop, Binding binding) {
        this.loop = loop;
        code = loop.code;
        this.binding = binding;
    }

    /** Before the loop: puts the arrays and the reused object in locals. */
    void prepare() {
        for (Place place : binding.root().all().toList()) {
            if (place.isLeaf() && binding.isLoaded(place)) {
                Leaf leaf = place.leaf();
                arrays.put(place, loop.fetchArray(binding.parameter(), leaf.column(), leaf.elementType()));
            }
        }
        if (binding.reused()) {
            reused = loop.fetchReused(binding.parameter());
        }
    }

    /** Before the body: builds the argument. */
    Local load() throws IllegalAccessException {
        return reused == null ? load(binding.root()) : fill(binding.root(), reused, true);
    }

    private Local load(Place place) throws IllegalAccessException {
        if (!place.isLeaf() && !isRecord(place)) {
            return fill(place, allocate(place), false);
        }
        Local value = place.isLeaf() ? loadLeaf(place) : loadRecord(place);
        loaded.put(place, value);
        return value;
    }

    private Local loadLeaf(Place leaf) {
        code.pushElement(local(arrays, leaf), loop.row);
        if (binding.isCopied(leaf)) {
            code.callStatic(Leaf.class, "copy", Object.class, Object.class);
        }
        return code.save(leaf.leaf().elementType());
    }

    private Local loadRecord(Place record) throws IllegalAccessException {
        Local[] arguments = new Local[record.children().size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = load(record.children().get(i));
        }
        return code.construct(Objects.requireNonNull(record.struct().recordConstructor()), arguments);
    }

    private Local fill(Place struct, Local object, boolean isReused) throws IllegalAccessException {
        for (Place child : struct.children()) {
            if (!binding.isLoaded(child)) {
                continue;
            }
            if (isReused && !child.isLeaf() && !isRecord(child)) {
                // Fetched for each row, as the body will: the JIT then knows that both mean the same object.
                fill(child, get(child, object), true);
            } else {
                code.setField(child.field(), object, load(child));
            }
        }
        loaded.put(struct, object);
        return object;
    }

    private Local allocate(Place struct) {
        Class<?> type = struct.struct().type();
        if (binding.isConstructed(struct)) {
            code.invoke(Type.of(type).factory());
        } else {
            code.pushConstant(type);
            code.callStatic(Instances.class, "blank", Object.class, Class.class);
        }
        return code.save(Object.class);
    }

    /** After the body: makes the copies that are to be stored. This can fail, so it comes before any store. */
    void detach() throws IllegalAccessException {
        Place root = binding.root();
        List<Place> copied = root.all()
                .filter(place -> place.isLeaf() && binding.isStored(place) && binding.isCopied(place))
                .toList();
        if (copied.isEmpty() && !binding.maySpill()) {
            return;
        }
        copied.forEach(leaf -> copies.put(leaf, code.emptyLocal()));
        Local spilled = binding.maySpill() ? code.emptyLocal() : null;
        Label spill = new Label();
        Map<Place, Local> structs = findStructs(spilled == null ? null : spill);
        for (Place struct : root.all().filter(structs::containsKey).toList()) {
            for (Place leaf :
                    struct.children().stream().filter(copied::contains).toList()) {
                code.push(get(leaf, local(structs, struct)));
                code.callStatic(Leaf.class, "copy", Object.class, Object.class);
                code.assign(local(copies, leaf));
            }
        }
        if (spilled != null) {
            Label done = new Label();
            code.out.visitJumpInsn(Opcodes.GOTO, done);
            code.out.visitLabel(spill);
            loop.callCursor("detach", local(loaded, root));
            code.assign(spilled);
            code.out.visitLabel(done);
            copies.put(root, spilled);
        }
    }

    /** Then: stores what the body may have written. */
    void store() throws IllegalAccessException {
        Place root = binding.root();
        if (!binding.isStored(root)) {
            return;
        }
        Label done = new Label();
        Local spilled = copies.get(root);
        if (spilled != null) {
            Label fits = new Label();
            code.push(spilled);
            code.out.visitJumpInsn(Opcodes.IFNULL, fits);
            loop.callCursor("spill", binding.parameter(), loop.row, spilled);
            code.out.visitJumpInsn(Opcodes.GOTO, done);
            code.out.visitLabel(fits);
        }
        storeLeaves(root, findStructs(null));
        code.out.visitLabel(done);
    }

    private Map<Place, Local> findStructs(@Nullable Label spill) throws IllegalAccessException {
        Place root = binding.root();
        Map<Place, Local> structs = new HashMap<>(Map.of(root, local(loaded, root)));
        findStructs(root, structs, false, spill);
        return structs;
    }

    /** Finds each nested struct as the body left it, and jumps to any {@code spill} if it no longer fits its columns. */
    private void findStructs(Place struct, Map<Place, Local> structs, boolean insideRecord, @Nullable Label spill)
            throws IllegalAccessException {
        // A record's constructor may have kept a copy of what it was given.
        boolean mayBeCopy = insideRecord || isRecord(struct);
        for (Place child : struct.children()) {
            if (child.isLeaf() || !binding.isStored(child)) {
                continue;
            }
            Local value =
                    mayBeCopy || child.isReplaceable() ? get(child, local(structs, struct)) : local(loaded, child);
            if (spill != null && child.isReplaceable()) {
                code.push(value);
                code.pushConstant(child.struct().type());
                code.callStatic(Instances.class, "isExactly", boolean.class, Object.class, Class.class);
                code.out.visitJumpInsn(Opcodes.IFEQ, spill);
            }
            structs.put(child, value);
            findStructs(child, structs, mayBeCopy, spill);
        }
    }

    private void storeLeaves(Place struct, Map<Place, Local> structs) throws IllegalAccessException {
        for (Place child : struct.children()) {
            if (!binding.isStored(child)) {
                continue;
            }
            if (copies.containsKey(child)) {
                code.storeElement(local(arrays, child), loop.row, local(copies, child));
            } else if (child.isLeaf()) {
                storeLeaf(child, get(child, local(structs, struct)));
            } else {
                storeLeaves(child, structs);
            }
        }
    }

    private void storeLeaf(Place leaf, Local value) {
        Label skip = new Label();
        if (binding.isCompared(leaf)) {
            code.jumpIfSame(value, local(loaded, leaf), skip);
        }
        code.storeElement(local(arrays, leaf), loop.row, value);
        code.out.visitLabel(skip);
    }

    private Local get(Place field, Local owner) throws IllegalAccessException {
        return code.getField(field.field(), owner);
    }

    private static boolean isRecord(Place struct) {
        return struct.struct().type().isRecord();
    }

    private static Local local(Map<Place, Local> locals, Place place) {
        return Objects.requireNonNull(locals.get(place));
    }
}
