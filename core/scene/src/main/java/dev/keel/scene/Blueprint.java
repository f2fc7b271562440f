package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.Problems;
import dev.keel.ecs.World;
import dev.keel.reflect.Names;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** A scene or a prefab that has been read and checked without a world, and is ready for a {@link Creation}. */
final class Blueprint {
    /** A path of names that only a world can answer. The consumer gives a problem its place. */
    record OutsideLink(Link link, Consumer<Problem> warnings) {}

    /** An object's {@code "parent"}. The consumer gives a problem its place. */
    record Attachment(Link link, Consumer<Problem> problems) {}

    final Project project;
    final Asset file;
    final Problems problems;
    final BakedObject top = new BakedObject(null, ObjectPlan.Traits.NONE);

    /** Those to spawn, parents before children. */
    final List<BakedObject> items = new ArrayList<>();

    /** Those of them that have an owner other than their parent, or none. */
    final List<BakedObject> owned = new ArrayList<>();

    /** Those that follow another object than the one they are listed under. */
    final List<Attachment> attached = new ArrayList<>();

    /** A scene's, of which the first is the {@link Stage}. A prefab has none. */
    List<PartPlan> singletons = List.of();

    /** The assets that its values name. */
    final Set<Asset> assets = new HashSet<>();

    /** The assets that its warnings are about. */
    final Set<Asset> faultyAssets = new HashSet<>();

    final List<OutsideLink> outsideLinks = new ArrayList<>();

    /** Whether creating it reads values that could yet be refused. */
    boolean readsAtCreation;

    private final Set<Problem> reported = new HashSet<>();
    private final Map<Address, Problem> missingOutside = new HashMap<>();
    private boolean hasNews = true;

    Blueprint(Project project, Asset file, Problems problems) {
        this.project = project;
        this.file = file;
        this.problems = problems;
    }

    boolean isPrefab() {
        return singletons.isEmpty();
    }

    /** A scene's objects by every address of ids alone, such as {@code @house/@door}. */
    Map<String, BakedObject> byId() {
        Map<String, BakedObject> found = new LinkedHashMap<>();
        if (!isPrefab()) {
            noteIds("", top, singletons.get(0).last().ids(), found);
        }
        return found;
    }

    private static void noteIds(String prefix, BakedObject root, IdScope scope, Map<String, BakedObject> found) {
        for (String id : scope.ids()) {
            BakedObject item = requireNonNull(scope.find(id)).follow(root);
            if (item != null && !item.gone && found.size() < Extent.MAX_OBJECTS) {
                found.put(prefix + "@" + id, item);
                IdScope inside = item.prefabIds();
                if (inside != null && !item.equals(root)) {
                    noteIds(prefix + "@" + id + "/", item, inside, found);
                }
            }
        }
    }

    /** Reports each warning once, however often the blueprint is created. */
    void reportWarnings(World world) {
        hasNews |= outsideLinks.removeIf(outside -> warnIfMissing(outside, world));
        if (hasNews) {
            hasNews = false;
            Assets.of(world).noteReported(faultyAssets);
            problems.list().stream().filter(reported::add).forEach(world::report);
        }
    }

    /** For a scene that is to be the only one in its world. */
    void warnOfOutsideLinks() {
        try (World empty = new World(project.types())) {
            outsideLinks.removeIf(outside -> warnIfMissing(outside, empty));
        }
    }

    private boolean warnIfMissing(OutsideLink outside, World world) {
        Address address = outside.link().address();
        if (world.find(address.toString()).isPresent()) {
            return false;
        }
        Problem missing = missingOutside.get(address);
        if (missing == null) {
            missing = Problem.warning("there is no object at '" + address + "'");
            if (missingOutside.size() < Suggestions.MOST) {
                missing = explain(outside.link(), world).orElse(missing);
                missingOutside.put(address, missing);
            }
        }
        outside.warnings().accept(missing);
        return true;
    }

    private static Optional<Problem> explain(Link link, World world) {
        Address address = link.address();
        try {
            world.resolve(address.names());
            return Optional.empty();
        } catch (PathException missing) {
            String fix = Names.nearest(
                            address.names().get(0).name(), link.root().names().all())
                    .map(Names::didYouMean)
                    .orElse(missing.problem().fix());
            return Optional.of(Problem.warning(missing.problem().cause()).withFix(fix));
        }
    }
}
