package dev.keel.ecs.internal.storage;

import java.util.function.Consumer;

/** The codec that a layout starts with. It costs nothing to make, and has a faster one generated once it is busy. */
final class ReflectiveCodec extends Codec {
    private static final int USES_BEFORE_GENERATING = 500;

    private final Struct root;
    private final Consumer<Codec> successor;

    /** Threads may race here: a lost count only delays the change, and either codec is right. */
    private int uses;

    ReflectiveCodec(Struct root, Consumer<Codec> successor) {
        this.root = root;
        this.successor = successor;
    }

    @Override
    Object load(Object[] columns, int row) {
        count();
        return root.load(columns, row);
    }

    @Override
    boolean fits(Object value) {
        return root.fits(value);
    }

    @Override
    void store(Object value, Object[] columns, int row) {
        count();
        root.store(value, columns, row);
    }

    private void count() {
        if (uses < USES_BEFORE_GENERATING && ++uses == USES_BEFORE_GENERATING) {
            try {
                successor.accept(CodecWriter.define(root));
            } catch (ReflectiveOperationException | RuntimeException | Error cannotDefineClasses) {
                // Android, a native image, or a build without ASM: reflection goes on serving.
            }
        }
    }
}
