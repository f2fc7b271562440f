package dev.keel.cli.internal.packaging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.keel.reflect.Category;
import dev.keel.reflect.Label;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.Unit;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Takes tooltips, labels, categories and units out of compiled classes. The processor can leave them out too, but
 * Keel's own types are compiled already.
 */
final class EditorMetadata {
    private static final String METADATA = Type.getInternalName(Metadata.class);
    private static final Set<Object> KEYS = Set.of(Metadata.TOOLTIP, Metadata.LABEL, Metadata.CATEGORY, Metadata.UNIT);
    private static final List<String> ANNOTATIONS = Stream.of(Label.class, Category.class, Unit.class)
            .map(Type::getDescriptor)
            .toList();

    private EditorMetadata() {}

    /** Returns whether the jar may have changed. */
    static boolean strip(Jar jar) {
        if (!jar.hasAnyUnder("META-INF/keel/")) {
            return false;
        }
        for (Map.Entry<String, byte[]> file : jar.entries().entrySet()) {
            boolean isDescriptor = file.getKey().endsWith("_Keel.class");
            if (isDescriptor || (file.getKey().endsWith(".class") && isAnnotated(file.getValue()))) {
                file.setValue(stripped(file.getValue(), isDescriptor));
            }
        }
        return true;
    }

    private static boolean isAnnotated(byte[] classFile) {
        return ANNOTATIONS.stream().anyMatch(new String(classFile, ISO_8859_1)::contains);
    }

    private static byte[] stripped(byte[] classFile, boolean isDescriptor) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, 0);
        removeAnnotations(type.invisibleAnnotations);
        type.fields.forEach(field -> removeAnnotations(field.invisibleAnnotations));
        if (type.recordComponents != null) {
            type.recordComponents.forEach(component -> removeAnnotations(component.invisibleAnnotations));
        }
        type.methods.forEach(method -> {
            removeAnnotations(method.invisibleAnnotations);
            Stream.ofNullable(method.invisibleParameterAnnotations)
                    .flatMap(Stream::of)
                    .forEach(EditorMetadata::removeAnnotations);
            if (isDescriptor) {
                removeCalls(method.instructions);
            }
        });
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static void removeAnnotations(@Nullable List<AnnotationNode> annotations) {
        if (annotations != null) {
            annotations.removeIf(annotation -> ANNOTATIONS.contains(annotation.desc));
        }
    }

    /** Each is a link in a chain, as {@code .with("unit", "m")}, and so leaves the stack as it found it. */
    private static void removeCalls(InsnList code) {
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction instanceof MethodInsnNode call
                    && call.owner.equals(METADATA)
                    && call.name.equals("with")
                    && before(call) instanceof LdcInsnNode text
                    && before(text) instanceof LdcInsnNode key
                    && KEYS.contains(key.cst)) {
                List.of(key, text, call).forEach(code::remove);
            }
        }
    }

    /** Passes over line numbers. */
    private static @Nullable AbstractInsnNode before(AbstractInsnNode instruction) {
        AbstractInsnNode previous = instruction.getPrevious();
        while (previous != null && previous.getOpcode() < 0) {
            previous = previous.getPrevious();
        }
        return previous;
    }
}
