package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.data.ValueReader;
import dev.keel.ecs.Entity;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns plans into a {@link Blueprint}: reads every value and follows every reference. It needs no world, so any thread can. */
final class Baker {
    /** A larger instance waits until the whole file is known to be within the limits. */
    private static final int MOST_BAKED_AT_ONCE = 16;

    /** Small ones add up, so they wait too once this many of their objects and values are baked. */
    private static final int MOST_BAKED_EARLY = 500_000;

    /** Even waiting takes memory, so with this many the file is planned to its end once, only to meet the limits. */
    private static final int MOST_WAITING_UNCOUNTED = 200_000;

    private static final Entity STAND_IN = new Entity(-1, 0, -1);

    private final Blueprint blueprint;
    private final Problems problems;
    private final boolean reused;
    private boolean keepsPlans;
    private final SceneReferences references;
    private final ValueReader reader;
    private final Function<PartPlan.Layer, ValueReader> readers = this::readerFor;
    private final RequirementCheck requirements;
    private final Transform identity = new Transform();
    private final IdentityHashMap<PartPlan, Object> sharedValues = new IdentityHashMap<>();
    private final IdentityHashMap<PartPlan, String> texts = new IdentityHashMap<>();
    private final List<Runnable> waitingObjects = new ArrayList<>();
    private final List<Runnable> waitingLinks = new ArrayList<>();

    private long bakedEarly;

    // What is being read, and what it has turned out to have.
    private BakedObject item;
    private PartPlan.@Nullable Layer layer;
    private boolean hasLinks;
    private boolean hasDraws;

    private Baker(Project project, Asset file, Problems problems, boolean reused) {
        this.problems = problems;
        this.reused = reused;
        requirements = new RequirementCheck(problems);
        blueprint = new Blueprint(project, file, problems);
        blueprint.top.children = new ArrayList<>();
        item = blueprint.top;
        references = new SceneReferences(null, project.types(), project.files(), this::noteLink);
        reader = new ValueReader(project.types(), references, problems).checkingDraws(() -> hasDraws = true);
    }

    /** A blueprint for one creation. Throws a {@link ProblemException} with every problem, if one is an error. */
    static Blueprint scene(Project project, Asset file, Problems problems) {
        return scene(new Baker(project, file, problems, false));
    }

    /** A blueprint whose objects keep their plans, to be compared with another version. It throws as {@link #scene} does. */
    static Blueprint version(Project project, Asset file, boolean isPrefab) {
        Baker baker = new Baker(project, file, new Problems(), true);
        baker.keepsPlans = true;
        baker.blueprint.readsAtCreation = true;
        return isPrefab ? prefab(baker, List.of()) : scene(baker);
    }

    private static Blueprint scene(Baker baker) {
        List<PartPlan> singletons = new ScenePlanner(baker.blueprint.project, baker.problems)
                .plan(baker.blueprint.file, baker::addTopObject);
        baker.blueprint.singletons = singletons;
        for (PartPlan singleton : singletons) {
            baker.read(baker.blueprint.top, singleton);
            baker.blueprint.readsAtCreation |= baker.hasDraws;
        }
        return baker.finish();
    }

    /** A blueprint for any number of creations. It throws as {@link #scene} does. */
    static Blueprint prefab(Project project, Asset file, List<Node> overrides, Problems problems) {
        return prefab(new Baker(project, file, problems, true), overrides);
    }

    private static Blueprint prefab(Baker baker, List<Node> overrides) {
        Project project = baker.blueprint.project;
        Asset file = baker.blueprint.file;
        project.files().require(new Node.Text(file.path(), null));
        baker.addTopObject(new ObjectPlanner(project, baker.problems).instance(file, overrides));
        return baker.finish();
    }

    private void addTopObject(ObjectPlan plan) {
        BakedObject object = new BakedObject(blueprint.top, plan.traits);
        blueprint.top.children.add(object);
        int most = bakedEarly < MOST_BAKED_EARLY ? MOST_BAKED_AT_ONCE : 1;
        if (plan.extent.objects() > most || plan.extent.values() > 16L * most) {
            waitingObjects.add(() -> bake(object, plan));
            if (waitingObjects.size() == MOST_WAITING_UNCOUNTED) {
                new ScenePlanner(blueprint.project, new Problems()).plan(blueprint.file, unused -> {});
            }
        } else {
            bakedEarly += plan.extent.objects() + plan.extent.values();
            bake(object, plan);
        }
    }

    private Blueprint finish() {
        waitingObjects.forEach(Runnable::run);
        blueprint.top.children.forEach(this::number);
        waitingLinks.forEach(Runnable::run);
        requirements.checkOwners(blueprint);
        blueprint.faultyAssets.addAll(references.missing());
        for (Asset asset : references.named().keySet()) {
            blueprint.assets.add(asset);
            blueprint.faultyAssets.addAll(blueprint.project.dataFiles().check(asset, problems));
        }
        problems.throwIfErrors();
        return blueprint;
    }

    private void number(BakedObject object) {
        if (!object.gone) {
            object.position = blueprint.items.size();
            blueprint.items.add(object);
            object.children.forEach(this::number);
        }
    }

    private void bake(BakedObject object, ObjectPlan plan) {
        if (!object.gone) {
            object.parts = parts(object, requirements.admit(object, plan.parts));
            PartPlan.Layer owner = plan.traits.owner();
            if (owner != null) {
                waitingLinks.add(() -> findOwner(object, owner));
            }
            PartPlan.Layer parent = plan.traits.parent();
            if (parent != null) {
                waitingLinks.add(() -> findParent(object, parent));
            }
        }
        if (!plan.children.isEmpty()) {
            object.children = new ArrayList<>(plan.children.size());
            for (ObjectPlan childPlan : plan.children) {
                BakedObject child = new BakedObject(object, childPlan.traits);
                object.children.add(child);
                bake(child, childPlan);
            }
        }
    }

    /** An owner that is missing or was removed leaves the object to its parent. */
    private void findOwner(BakedObject object, PartPlan.Layer layer) {
        Node value = layer.entry().value();
        Consumer<Problem> report =
                problem -> problems.accept(problem.at(value.location()).in(object.path()));
        BakedObject owner = null;
        try {
            if (value instanceof Node.Text text) {
                Link link = new Link(object, layer, Address.parse(text.value()));
                owner = link.target(report);
                if (link.leadsOutside()) {
                    blueprint.outsideLinks.add(new Blueprint.OutsideLink(link, report));
                    object.outsideOwner = link.address();
                } else if (owner == null || owner.gone) {
                    return;
                }
            }
            object.owner = owner;
            blueprint.owned.add(object);
        } catch (PathException malformed) {
            report.accept(malformed.problem());
        }
    }

    private void findParent(BakedObject object, PartPlan.Layer layer) {
        Node.Text value = (Node.Text) layer.entry().value();
        Consumer<Problem> report =
                problem -> problems.accept(problem.at(value.location()).in(object.path()));
        try {
            Link link = new Link(object, layer, Address.parse(value.value()));
            check(link, null, report);
            blueprint.attached.add(new Blueprint.Attachment(link, report));
        } catch (PathException malformed) {
            report.accept(malformed.problem());
        }
    }

    private Object[] parts(BakedObject object, List<PartPlan> plans) {
        Object[] parts = new Object[plans.size() + 1];
        int count = 0;
        boolean hasTransform = false;
        for (PartPlan plan : plans) {
            Type<?> type = plan.type();
            if (type != null) {
                hasTransform |= type.javaClass() == Transform.class;
                hasLinks = false;
                hasDraws = false;
                parts[count++] = part(object, plan, type);
                if (keepsPlans) {
                    object.plans = Stream.concat(
                                    object.plans.stream(),
                                    Stream.of(new BakedObject.Planned(
                                            plan,
                                            type,
                                            texts.computeIfAbsent(plan, PartPlan::text),
                                            hasLinks,
                                            hasDraws)))
                            .toList();
                }
            }
        }
        if (!hasTransform) {
            parts[count++] = identity;
        }
        return count == parts.length ? parts : Arrays.copyOf(parts, count);
    }

    private Object part(BakedObject object, PartPlan plan, Type<?> type) {
        boolean ofPrefab = plan.last().weight() > 0;
        Object shared = ofPrefab ? sharedValues.get(plan) : null;
        if (shared != null) {
            return shared;
        }
        Object value = read(object, plan);
        if (value == null || hasLinks || hasDraws) {
            blueprint.readsAtCreation = true;
            return plan;
        }
        boolean isFlat = FlatTypes.isFlat(type);
        boolean keepsThePlan = reused && !isFlat;
        blueprint.readsAtCreation |= keepsThePlan;
        Object part = keepsThePlan ? plan : value;
        if (ofPrefab && (isFlat || keepsThePlan)) {
            sharedValues.put(plan, part);
        }
        return part;
    }

    private @Nullable Object read(BakedObject object, PartPlan plan) {
        item = object;
        hasLinks = false;
        hasDraws = false;
        try {
            return plan.read(null, readers, () -> object.pathOf(plan));
        } catch (RuntimeException thrownByTheClass) {
            problems.accept(Problem.error("making this value threw " + thrownByTheClass)
                    .at(plan.last().entry().location())
                    .in(object.pathOf(plan)));
            return null;
        }
    }

    private ValueReader readerFor(PartPlan.Layer next) {
        layer = next;
        return reader;
    }

    /** What it names may be further down the file. */
    private Entity noteLink(Address address, @Nullable Class<?> part, Consumer<Problem> warnings) {
        hasLinks = true;
        Link link = new Link(item, requireNonNull(layer), address);
        waitingLinks.add(() -> check(link, part, warnings));
        return STAND_IN;
    }

    private void check(Link link, @Nullable Class<?> part, Consumer<Problem> warnings) {
        BakedObject target = link.target(warnings);
        if (link.leadsOutside()) {
            blueprint.outsideLinks.add(new Blueprint.OutsideLink(link, warnings));
        } else if (target != null && !target.gone && part != null && !target.has(part)) {
            warnings.accept(SceneReferences.lacks(link.address(), part));
        }
    }
}
