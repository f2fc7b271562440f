package dev.keel.ecs.internal.storage;

import dev.keel.ecs.internal.bytecode.Code;
import dev.keel.ecs.internal.bytecode.Code.Local;
import dev.keel.ecs.internal.bytecode.HiddenClass;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Writes the codec of one component class: what {@link Struct} does by reflection, as straight code. */
final class CodecWriter {
    private final Code code;
    private final Local columns;
    private final Local row;

    private CodecWriter(Code code, int columnsParameter) {
        this.code = code;
        columns = code.parameter(columnsParameter);
        row = code.parameter(columnsParameter + 1);
    }

    static Codec define(Struct root) throws ReflectiveOperationException {
        HiddenClass<Codec> codec = new HiddenClass<>(Codec.class);

        Code load = codec.method("load", Object.class, Object[].class, int.class);
        load.push(new CodecWriter(load, 0).load(root));
        load.finish();

        Code store = codec.method("store", void.class, Object.class, Object[].class, int.class);
        new CodecWriter(store, 1).store(root, store.parameter(0));
        store.finish();

        Code fits = codec.method("fits", boolean.class, Object.class);
        Label no = new Label();
        checkNested(fits, root, fits.parameter(0), no);
        fits.push(1);
        fits.out.visitInsn(Opcodes.IRETURN);
        fits.out.visitLabel(no);
        fits.push(0);
        fits.finish();

        return codec.define(MethodHandles.lookup()).getDeclaredConstructor().newInstance();
    }

    private Local load(Struct struct) throws IllegalAccessException {
        List<Slot> slots = struct.slots();
        Local[] values = new Local[slots.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = slots.get(i) instanceof Nested nested ? load(nested.struct()) : load((Leaf) slots.get(i));
        }
        Constructor<?> constructor = struct.recordConstructor();
        if (constructor != null) {
            return code.construct(constructor, values);
        }
        code.pushConstant(struct.type());
        code.callStatic(Instances.class, "blank", Object.class, Class.class);
        Local object = code.save(Object.class);
        for (int i = 0; i < values.length; i++) {
            code.setField(slots.get(i).field(), object, values[i]);
        }
        return object;
    }

    private Local load(Leaf leaf) {
        code.pushElement(array(leaf), row);
        if (leaf.mutable()) {
            code.callStatic(Leaf.class, "copy", Object.class, Object.class);
        }
        return code.save(leaf.elementType());
    }

    private void store(Struct struct, Local object) throws IllegalAccessException {
        for (Slot slot : struct.slots()) {
            Local value = code.getField(slot.field(), object);
            if (slot instanceof Nested nested) {
                store(nested.struct(), value);
            } else {
                code.storeElement(array((Leaf) slot), row, value);
            }
        }
    }

    private static void checkNested(Code code, Struct struct, Local object, Label no) throws IllegalAccessException {
        for (Slot slot : struct.slots()) {
            if (slot instanceof Nested nested) {
                Local value = code.getField(slot.field(), object);
                code.push(value);
                code.pushConstant(nested.struct().type());
                code.callStatic(Instances.class, "isExactly", boolean.class, Object.class, Class.class);
                code.out.visitJumpInsn(Opcodes.IFEQ, no);
                checkNested(code, nested.struct(), value, no);
            }
        }
    }

    private Local array(Leaf leaf) {
        code.push(columns);
        code.push(leaf.column());
        code.out.visitInsn(Opcodes.AALOAD);
        return code.saveAs(leaf.elementType().arrayType());
    }
}
