package dev.keel.reflect;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;

/** Writes the two sorts of class that a type defined at run time has. Neither has a branch, so no library is needed. */
final class ClassFile {
    private static final int JAVA_17 = 61, ACC_SUPER = 0x20, ACC_ENUM = 0x4000;
    private static final int UTF8 = 1, CLASS = 7, STRING = 8, FIELD = 9, METHOD = 10, NAME_AND_TYPE = 12;
    private static final int SIPUSH = 0x11, LDC_W = 0x13, ILOAD_2 = 0x1c, ALOAD_0 = 0x2a, ALOAD_1 = 0x2b;
    private static final int AASTORE = 0x53, DUP = 0x59, ARETURN = 0xb0, RETURN = 0xb1, GETSTATIC = 0xb2;
    private static final int PUTSTATIC = 0xb3, INVOKESPECIAL = 0xb7, NEW = 0xbb, ANEWARRAY = 0xbd;
    private static final int MAX_STACK = 7, MAX_LOCALS = 3;

    private final Section pool = new Section();
    private final Section fields = new Section();
    private final Section methods = new Section();
    private final int self;
    private final int base;

    private ClassFile(String name, Class<?> baseClass) {
        self = classNamed(name);
        base = classNamed(baseClass.getName());
    }

    /** A subclass of {@link DynamicValue} with public fields, and a constructor that sets none. */
    static byte[] ofFields(String name, Map<String, Class<?>> fields) {
        ClassFile file = new ClassFile(name, DynamicValue.class);
        fields.forEach((field, type) -> file.field(Modifier.PUBLIC, field, type.descriptorString()));
        int inherited = file.member(METHOD, file.base, "<init>", "()V");
        file.method(
                Modifier.PRIVATE,
                "<init>",
                "()V",
                new Section().u1(ALOAD_0, INVOKESPECIAL).u2(inherited).u1(RETURN));
        return file.finish(0);
    }

    /** An enum with only what {@link Class#getEnumConstants} needs, so a constant's name may be any text. */
    static byte[] ofEnum(String name, List<String> constants) {
        ClassFile file = new ClassFile(name, Enum.class);
        String array = "[L" + name.replace('.', '/') + ";";
        String nameAndOrdinal = "(Ljava/lang/String;I)V";
        int all = file.member(FIELD, file.self, "$VALUES", array);
        int own = file.member(METHOD, file.self, "<init>", nameAndOrdinal);
        int inherited = file.member(METHOD, file.base, "<init>", nameAndOrdinal);
        file.field(Modifier.PRIVATE | Modifier.STATIC | Modifier.FINAL, "$VALUES", array);

        Section construct =
                new Section().u1(ALOAD_0, ALOAD_1, ILOAD_2, INVOKESPECIAL).u2(inherited);
        file.method(Modifier.PRIVATE, "<init>", nameAndOrdinal, construct.u1(RETURN));
        Section values = new Section().u1(GETSTATIC).u2(all);
        file.method(Modifier.PUBLIC | Modifier.STATIC, "values", "()" + array, values.u1(ARETURN));

        Section fill =
                new Section().u1(SIPUSH).u2(constants.size()).u1(ANEWARRAY).u2(file.self);
        for (int i = 0; i < constants.size(); i++) {
            int text = file.constant(STRING, file.utf8(constants.get(i)));
            fill.u1(DUP, SIPUSH).u2(i).u1(NEW).u2(file.self);
            fill.u1(DUP, LDC_W)
                    .u2(text)
                    .u1(SIPUSH)
                    .u2(i)
                    .u1(INVOKESPECIAL)
                    .u2(own)
                    .u1(AASTORE);
        }
        file.method(
                Modifier.STATIC, "<clinit>", "()V", fill.u1(PUTSTATIC).u2(all).u1(RETURN));
        return file.finish(ACC_ENUM);
    }

    private void field(int access, String name, String descriptor) {
        fields.entry().u2(access, utf8(name), utf8(descriptor), 0);
    }

    private void method(int access, String name, String descriptor, Section code) {
        Section attribute = new Section().u2(MAX_STACK, MAX_LOCALS).sized(code).u2(0, 0);
        methods.entry()
                .u2(access, utf8(name), utf8(descriptor), 1, utf8("Code"))
                .sized(attribute);
    }

    private byte[] finish(int moreAccess) {
        Section file = new Section().u2(0xCAFE, 0xBABE, 0, JAVA_17);
        file.u2(pool.entries + 1).append(pool);
        file.u2(Modifier.PUBLIC | Modifier.FINAL | ACC_SUPER | moreAccess, self, base, 0);
        file.u2(fields.entries)
                .append(fields)
                .u2(methods.entries)
                .append(methods)
                .u2(0);
        return file.bytes.toByteArray();
    }

    private int classNamed(String name) {
        return constant(CLASS, utf8(name.replace('.', '/')));
    }

    private int member(int tag, int owner, String name, String descriptor) {
        return constant(tag, owner, constant(NAME_AND_TYPE, utf8(name), utf8(descriptor)));
    }

    private int constant(int tag, int... parts) {
        return pool.entry().u1(tag).u2(parts).entries;
    }

    private int utf8(String text) {
        try {
            new DataOutputStream(pool.entry().u1(UTF8).bytes).writeUTF(text);
            return pool.entries;
        } catch (IOException tooLong) {
            throw new UncheckedIOException(tooLong);
        }
    }

    private static final class Section {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int entries;

        Section entry() {
            entries++;
            return this;
        }

        Section u1(int... values) {
            for (int value : values) {
                bytes.write(value);
            }
            return this;
        }

        Section u2(int... values) {
            for (int value : values) {
                u1(value >> 8, value);
            }
            return this;
        }

        Section append(Section other) {
            bytes.writeBytes(other.bytes.toByteArray());
            return this;
        }

        Section sized(Section other) {
            return u2(other.bytes.size() >> 16, other.bytes.size()).append(other);
        }
    }
}
