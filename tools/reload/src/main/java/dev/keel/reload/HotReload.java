package dev.keel.reload;

import dev.keel.data.UserFolders;
import dev.keel.ecs.EngineModule;
import dev.keel.ecs.World;
import dev.keel.lua.LuaModule;
import dev.keel.lua.ScriptCheck;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.Assets;
import dev.keel.scene.Project;
import dev.keel.scene.ProjectFiles;
import dev.keel.scene.Revision;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Puts each edit of a project's files into a running game as it is saved, and keeps the state of play. An edit that has
 * an error waits, and the game goes on with the last good version. Use it from the world's thread, between ticks.
 *
 * <p>Data, scripts and assets change the world in place. New classes need a new world, so ask for {@link #world} after
 * each {@link #poll}. The thread's context class loader then becomes that of the new classes.
 */
public final class HotReload implements AutoCloseable {
    /** What a problem is of, unless it is of one file. */
    private enum Step {
        COMPILING,
        APPLYING,
        RUNNING_SCRIPTS,
        TICKING
    }

    private final LiveGame game;

    private final Consumer<Problem> reports;
    private final FileWatcher watcher;
    private final Recompiler compiler;

    /** By {@link Step} or {@link Asset}. */
    private final Map<Object, List<Problem>> problems = new LinkedHashMap<>();

    private Set<Asset> refusedAssets = Set.of();
    private Edits waiting = Edits.NONE;
    private boolean hasBegun;

    private HotReload(LiveGame game, Consumer<Problem> reports) {
        this.game = game;
        this.reports = reports;
        Project project = Revision.track(game.world);
        watcher = FileWatcher.of(project);
        compiler = new Recompiler(
                project.files().root(), game.code.map(ProjectCode::cacheFolder).orElseGet(UserFolders::cache));
    }

    /**
     * Starts to watch the project of a world whose modules have just been installed.
     *
     * @param code the project's Java, as the world has it
     * @param modules new instances of all the world's modules but the project's own, for each new world
     * @param reports hears once of each error that keeps an edit out, and is the problem handler of each new world
     */
    public static HotReload of(
            World world, Optional<ProjectCode> code, Supplier<List<EngineModule>> modules, Consumer<Problem> reports) {
        return new HotReload(new LiveGame(world, code, modules, reports), reports);
    }

    /** The world that the game is in now. */
    public World world() {
        return game.world;
    }

    /** The Java that the game runs now. */
    public Optional<ProjectCode> code() {
        return game.code;
    }

    /** Adds what to call with each new world, just before the old one is closed. */
    public void onNewWorld(Consumer<World> listener) {
        game.onNewWorld = game.onNewWorld.andThen(listener);
    }

    /** What now keeps an edit out of the game, or the game paused. */
    public List<Problem> problems() {
        return problems.values().stream().flatMap(List::stream).distinct().toList();
    }

    /**
     * Runs a tick. If a system throws, that becomes a problem, and this does nothing more until an edit is accepted.
     *
     * @return whether the tick was completed
     */
    public boolean step(float dt) {
        if (problems.containsKey(Step.TICKING)) {
            return false;
        }
        try {
            game.world.step(dt);
            return true;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            note(
                    Step.TICKING,
                    LiveGame.explain(e, game.code).stream()
                            .map(problem -> problem.fix().isEmpty()
                                    ? problem.withFix("the game is paused; save an edit, and it goes on")
                                    : problem)
                            .toList());
            return false;
        }
    }

    /**
     * Applies what has been saved. Java is compiled in the background, and arrives in a later call, together with the
     * scenes and scripts that were saved meanwhile.
     *
     * @return the files that this call has put into the game, with {@code src} for the Java
     */
    public Set<Asset> poll() {
        Set<Asset> changed = watcher.poll();
        if (!hasBegun) {
            hasBegun = true;
            begin(changed);
        }
        if (changed.isEmpty() && !compiler.hasResult()) {
            return Set.of();
        }
        Set<Asset> assets = new HashSet<>();
        boolean hasNews = false;
        for (Asset file : changed) {
            hasNews |= sort(file, assets);
        }
        if (compiler.hasResult()) {
            takeJava();
            hasNews = true;
        }
        Set<Asset> applied = new TreeSet<>(Comparator.comparing(Asset::path));
        // A scene or script that was saved along with Java may make sense only with the new classes.
        if (hasNews && !compiler.isPending()) {
            applyWaiting(applied);
        }
        assets.addAll(applied);
        if (!assets.isEmpty()) {
            reloadAssets(assets, applied);
        }
        if (!applied.isEmpty()) {
            problems.remove(Step.TICKING);
        }
        return applied;
    }

    /** Files may have been saved since they were read, and a snapshot may have brought other scenes. */
    private void begin(Set<Asset> changed) {
        ProjectFiles files = Revision.track(game.world).files();
        files.sought().stream().map(files::assetAt).filter(files::isOutdated).forEach(changed::add);
        if (game.code.isPresent()) {
            compiler.request();
            compiler.warmUp();
        }
    }

    /** Says whether the file is one whose edit must be checked against the rest. */
    private boolean sort(Asset file, Set<Asset> assets) {
        ProjectFiles files = game.project().files();
        boolean isInUse =
                files.sought().contains(files.root().resolve(file.path()).normalize());
        if (Sources.isSource(file.path()) && Project.isKeelProject(files.opened())) {
            compiler.request();
            waiting = waiting.withJava(Optional.empty());
            return false;
        } else if (file.endsWith(".lua")) {
            try (ScriptCheck check = new ScriptCheck()) {
                note(file, check.check(Revision.filesWith(game.world, Set.of(file)), file));
            }

            waiting = waiting.withScript(file, !problems.containsKey(file));
            return true;
        } else if (files.isOneFile() || (file.endsWith(".json") && isInUse)) {
            waiting = waiting.withDocument(file);
            return true;
        } else if (isInUse) {
            assets.add(file);
        }
        return false;
    }

    private void takeJava() {
        try {
            Optional<ProjectCode> compiled = compiler.take();
            boolean isSame = (compiled.isEmpty() || game.code.isEmpty())
                    ? compiled.equals(game.code)
                    : compiled.get().hasTheSourcesOf(game.code.get());
            waiting = waiting.withJava(isSame ? Optional.empty() : Optional.of(compiled));
            note(Step.COMPILING, List.of());
        } catch (ProblemException e) {
            note(Step.COMPILING, e.problems());
        }
    }

    private void applyWaiting(Set<Asset> applied) {
        List<Edits> sorts = waiting.bySort();
        List<Problem> errors = waiting.isEmpty() ? List.of() : apply(waiting, applied);
        if (!errors.isEmpty() && sorts.size() > 1) {
            sorts.forEach(sort -> apply(sort, applied));
        }
        note(Step.APPLYING, waiting.isEmpty() ? List.of() : errors);
    }

    private List<Problem> apply(Edits edits, Set<Asset> applied) {
        World before = game.world;
        List<Problem> errors = game.accept(edits);
        if (errors.isEmpty()) {
            waiting = waiting.without(edits);
            edits.java().ifPresent(unused -> applied.add(new Asset(Sources.FOLDER)));
            applied.addAll(edits.documents());
            if (game.world != before || !edits.scripts().isEmpty()) {
                Optional<Problem> failure = game.world == before ? LuaModule.reload(before) : Optional.empty();
                note(Step.RUNNING_SCRIPTS, failure.stream().toList());
                applied.addAll(failure.isEmpty() ? edits.scripts() : Set.of());
            }
        }
        return errors;
    }

    private void reloadAssets(Set<Asset> files, Set<Asset> applied) {
        Set<Asset> again = new HashSet<>(files);
        again.addAll(refusedAssets);
        Map<Asset, Problem> refused = Assets.of(game.world).reload(again);
        refusedAssets.stream().filter(file -> !refused.containsKey(file)).forEach(problems::remove);
        refused.forEach((file, why) -> note(file, List.of(why)));
        refusedAssets = refused.keySet();
        applied.addAll(files);
        applied.removeAll(refusedAssets);
    }

    private void note(Object subject, List<Problem> now) {
        List<Problem> known = problems();
        now.stream().filter(problem -> !known.contains(problem)).forEach(reports);
        if (now.isEmpty()) {
            problems.remove(subject);
        } else {
            problems.put(subject, now);
        }
    }

    /** Stops watching, and closes the game's world unless that is still the one that was given. */
    @Override
    public void close() {
        watcher.close();
        compiler.close();
        if (game.hasMoved) {
            game.world.close();
        }
    }
}
