package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.Problems;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds in a blueprint, with its place in the file, what the world would refuse of requirements and owners. */
final class RequirementCheck {
    private final Problems problems;
    private final List<OwnerNeed> ownerNeeds = new ArrayList<>();

    private record OwnerNeed(BakedObject object, PartPlan part, Class<?> required) {}

    RequirementCheck(Problems problems) {
        this.problems = problems;
    }

    /** Returns the known parts, each after those that it requires, so that the world adds no default for one to come. */
    List<PartPlan> admit(BakedObject object, List<PartPlan> parts) {
        boolean any = false;
        for (PartPlan part : parts) {
            any |= part.type() != null && !Needs.of(classOf(part)).isEmpty();
        }
        if (!any) {
            return parts;
        }
        List<PartPlan> known =
                parts.stream().filter(part -> part.type() != null).toList();
        List<PartPlan> ordered = new ArrayList<>();
        Set<Class<?>> seen = new LinkedHashSet<>();
        known.forEach(part -> visit(object, part, classOf(part), known, seen, ordered));
        object.requiredParts = List.copyOf(seen);
        return ordered;
    }

    /** {@code written} is the part in the file that is, or brings along, the class. */
    private void visit(
            BakedObject object,
            PartPlan written,
            Class<?> part,
            List<PartPlan> known,
            Set<Class<?>> seen,
            List<PartPlan> ordered) {
        if (!seen.add(part)) {
            return;
        }
        for (Class<?> required : Needs.of(part).own()) {
            PartPlan present = known.stream()
                    .filter(other -> required.isAssignableFrom(classOf(other)))
                    .findFirst()
                    .orElse(null);
            if (present != null) {
                visit(object, present, classOf(present), known, seen, ordered);
            } else if (Needs.hasDefault(required)) {
                visit(object, written, required, known, seen, ordered);
            } else {
                report(
                        Problem.error(Needs.nameOf(part) + " requires a " + Needs.nameOf(required))
                                .withFix("add one of its subtypes to this object"),
                        object,
                        written);
            }
        }
        Needs.of(part).ofOwner().forEach(required -> ownerNeeds.add(new OwnerNeed(object, written, required)));
        if (part == classOf(written)) {
            ordered.add(written);
        }
    }

    /** Once every object knows its owner. */
    void checkOwners(Blueprint blueprint) {
        for (OwnerNeed need : ownerNeeds) {
            BakedObject object = need.object();
            BakedObject owner = object.owner;
            String required = Needs.nameOf(need.required());
            String cause = "this needs an owner that has a " + required;
            if (owner != null && !owner.has(need.required())) {
                report(
                        Problem.error(cause + ", and '" + owner.path() + "' has none")
                                .withFix("add one there, or name another \"owner\""),
                        object,
                        need.part());
            } else if (owner == null && object.outsideOwner == null && !blueprint.isPrefab()) {
                report(
                        Problem.warning(cause + ", and has no owner")
                                .withFix("make it the child of such an object, or name an \"owner\""),
                        object,
                        need.part());
            }
        }
        refuseCycles(blueprint.owned);
    }

    private void refuseCycles(List<BakedObject> withOwnOwner) {
        Set<BakedObject> cleared = new HashSet<>();
        for (BakedObject start : withOwnOwner) {
            Set<BakedObject> chain = new HashSet<>();
            BakedObject at = start;
            while (at != null && !cleared.contains(at) && chain.add(at)) {
                at = at.owner;
            }
            if (at != null && !cleared.contains(at)) {
                while (at.traits.owner() == null) {
                    at = requireNonNull(at.owner);
                }
                problems.accept(Problem.error("this object would be among its own owners")
                        .at(at.traits.owner().entry().value().location())
                        .in(at.path())
                        .withFix("an object that names no \"owner\" is owned by its parent"));
            }
            cleared.addAll(chain);
        }
    }

    private void report(Problem problem, BakedObject object, PartPlan part) {
        problems.accept(problem.at(part.last().entry().location()).in(object.pathOf(part)));
    }

    private static Class<?> classOf(PartPlan part) {
        Type<?> type = requireNonNull(part.type());
        return type.javaClass();
    }
}
