package dev.keel.ecs.internal.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * What the analysis of a body found, besides the marks it left on each {@link Place}.
 *
 * @param unfollowedCall a call through which the body might use the world
 * @param inliningObstacle why the JIT may fail to remove the parameter objects
 */
public record Findings(
        @Nullable String unfollowedCall, @Nullable String inliningObstacle, List<Assumption> assumptions) {

    /**
     * Analyses a body.
     *
     * @param parameters a place for each parameter that is a component
     * @param sample an instance of the body to base assumptions on, or null to make none
     */
    public static Findings of(BodyCode code, List<Optional<Place>> parameters, @Nullable Object sample) {
        List<Place> roots = parameters.stream().flatMap(Optional::stream).toList();
        if (ClassFiles.mayBeSwapped()) {
            return blind(roots, "a debugger can swap the body's code");
        }
        List<Operand> arguments = new ArrayList<>();
        if (code.name().equals("<init>")) {
            arguments.add(Operand.UNKNOWN);
        }
        code.captured()
                .forEach(path -> arguments.add(
                        path.map(Origin.Captured::new).map(Operand::of).orElse(Operand.UNKNOWN)));
        parameters.forEach(place -> arguments.add(place.map(Operand::of).orElse(Operand.UNKNOWN)));
        MethodInsnNode call = new MethodInsnNode(code.opcode(), code.owner(), code.name(), code.descriptor());
        Calls calls = new Calls(code.home(), sample);
        try {
            // Learning that a struct can be replaced changes what reading it earlier could have given.
            long replaceable;
            do {
                replaceable = countReplaceable(roots);
                calls.forgetResults();
                calls.call(code.home(), call, arguments);
            } while (countReplaceable(roots) != replaceable);
        } catch (LinkageError missingClass) {
            return blind(roots, "a class near the body cannot be loaded (" + missingClass.getMessage() + ")");
        }
        Class<?> suspect = calls.files.suspect();
        if (suspect != null) {
            distrust(roots, "the class file of " + suspect.getName() + " is newer than this JVM");
        }
        return new Findings(calls.firstUnfollowed(), calls.inlining.obstacle(), List.copyOf(calls.assumptions));
    }

    private static void distrust(List<Place> roots, String why) {
        roots.forEach(root -> root.markEscaped("is checked field by field, because " + why));
    }

    private static Findings blind(List<Place> roots, String why) {
        distrust(roots, why);
        return new Findings("code that cannot be read", null, List.of());
    }

    private static long countReplaceable(List<Place> roots) {
        return roots.stream().flatMap(Place::all).filter(Place::isReplaceable).count();
    }
}
