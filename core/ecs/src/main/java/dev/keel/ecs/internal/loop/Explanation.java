package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.analysis.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Puts a plan into words, for the author of its body. */
final class Explanation {
    private Explanation() {}

    static String of(Plan plan, Selection selection) {
        List<String> lines = new ArrayList<>();
        List<String> reasons = new ArrayList<>();
        for (Binding binding : plan.bindings) {
            lines.add(describe(binding, plan.signature));
            addReasons(binding, reasons);
            int spilled = countSpilled(selection, binding.parameter());
            if (spilled > 0) {
                reasons.add("in " + spilled + " of the entities a nested field of "
                        + binding.root().path() + " is null or of a subclass, so they take the plain loop");
            }
        }
        if (plan.mayUseWorld()) {
            reasons.add("the body calls " + plan.findings.unfollowedCall()
                    + ", which might change the world, so the loop checks after each entity");
        }
        lines.add(reasons.isEmpty() ? "On the fast path." : "Not on the fast path:");
        reasons.forEach(reason -> lines.add("- " + reason));
        return String.join("\n", lines);
    }

    private static String describe(Binding binding, Signature signature) {
        Place root = binding.root();
        return (signature.isReadOnly(binding.parameter()) ? "@In " : "")
                + (signature.isOptional(binding.parameter()) ? "@Maybe " : "")
                + root.path()
                + ": reads "
                + leaves(root, leaf -> leaf.isRead() || leaf.escapes())
                + "; writes "
                + leaves(root, binding::isStored);
    }

    private static void addReasons(Binding binding, List<String> reasons) {
        Place root = binding.root();
        root.all()
                .filter(place -> place.escape() != null)
                .forEach(place -> reasons.add(place.path() + " " + place.escape()));
        if (binding.keepsIdentity()) {
            reasons.add("each entity gets a new " + root.path() + ", since the body may keep it or replace part of it");
        }
        if (binding.reused()) {
            reasons.add("one " + root.path() + " is reused for all entities, which does not vectorise, because "
                    + binding.reasonToReuse());
        }
        root.all()
                .filter(place -> place.isLeaf() && binding.isCopied(place))
                .forEach(place -> reasons.add(place.path() + " is copied for each entity, since the body may edit it"));
    }

    private static int countSpilled(Selection selection, int parameter) {
        int count = 0;
        for (Stop stop : selection.stops()) {
            for (int row = 0; stop.has(parameter) && stop.chunk.isIrregular() && row < stop.chunk.size(); row++) {
                count += stop.columns(parameter).isSpilled(row) ? 1 : 0;
            }
        }
        return count;
    }

    private static String leaves(Place root, Predicate<Place> test) {
        String names = root.all()
                .filter(place -> place.isLeaf() && test.test(place))
                .map(place -> place.path().substring(root.path().length() + 1))
                .collect(Collectors.joining(", "));
        return names.isEmpty() ? "nothing" : names;
    }
}
