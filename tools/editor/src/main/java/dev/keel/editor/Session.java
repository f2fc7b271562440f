package dev.keel.editor;

import dev.keel.ecs.World;
import dev.keel.inspector.Edits;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reload.FileWatcher;
import dev.keel.reload.ProjectCode;
import dev.keel.scene.Asset;
import dev.keel.scene.Assets;
import dev.keel.scene.Project;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that the editor has open: a project, one of its files, and perhaps a run of that. It knows no window. */
final class Session implements AutoCloseable {
    final EditorHost host;
    final Log log;
    final Console console;

    private final Path stateFolder;
    private final Deque<Runnable> pending = new ArrayDeque<>();
    private final Pacer backups = new Pacer();
    private final ClassLoader outerLoader = Thread.currentThread().getContextClassLoader();
    private EditorHost.Opened opened;
    private Set<Asset> prefabs = Set.of();
    private long prefabsVersion = -1;
    private FileWatcher watcher;
    private Recovery recovery;
    private Document document;
    private @Nullable Play play;
    private Play.Audience audience = Play.Audience.NOBODY;
    private boolean recordsRewind = true;

    /** The scene to open once the files allow it. */
    private @Nullable String wanted;

    private List<Problem> obstacles = List.of();
    private List<Asset> conflicts = List.of();
    private boolean isOutdated;
    private long backedUp;
    private long filesVersion;

    Session(EditorHost host, EditorHost.Opened opened, @Nullable String scene, Log log, Path stateFolder) {
        this.host = host;
        this.log = log;
        this.stateFolder = stateFolder;
        this.opened = opened;
        Project project = opened.project();
        console = new Console(this, log.another());
        watcher = FileWatcher.of(project);
        recovery = new Recovery(stateFolder, project.files());
        document = Document.none(project);
        wanted = scene;
        obstacles = attempt(() -> open(scene, Map.of()));
    }

    void setAudience(Play.Audience audience) {
        this.audience = audience;
    }

    /** As it is on the disk. */
    Project project() {
        return opened.project();
    }

    boolean isPrefab(Asset file) {
        if (prefabsVersion != filesVersion) {
            prefabsVersion = filesVersion;
            prefabs = Set.copyOf(project().prefabs());
        }
        return prefabs.contains(file);
    }

    Document document() {
        return document;
    }

    Recovery recovery() {
        return recovery;
    }

    Optional<Play> play() {
        return Optional.ofNullable(play);
    }

    boolean isRunning() {
        return play != null && !play.isPaused();
    }

    /** Those of the run if there is one, or else of the document. */
    Edits edits() {
        return play == null ? document.edits : play.edits();
    }

    World world() {
        return edits().world();
    }

    /** What keeps the files on the disk from being opened. */
    List<Problem> obstacles() {
        return obstacles;
    }

    /** The files that have changed both here and on the disk. */
    List<Asset> conflicts() {
        return conflicts;
    }

    /** Grows when the project's files change. */
    long filesVersion() {
        return filesVersion;
    }

    boolean recordsRewind() {
        return recordsRewind;
    }

    void setRecordsRewind(boolean records) {
        recordsRewind = records;
    }

    /** Does it once the frame is drawn, so that no panel sees a world change under it. */
    void later(Runnable action) {
        pending.add(action);
    }

    /** Runs it, and logs and returns what went wrong, since nothing is worth the unsaved work. */
    List<Problem> attempt(Runnable action) {
        try {
            action.run();
            return List.of();
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            List<Problem> problems = problemsOf(e);
            problems.forEach(log::report);
            return problems;
        }
    }

    List<Problem> problemsOf(Throwable failure) {
        return failure instanceof ProblemException known
                ? known.problems()
                : List.of(opened.code()
                        .flatMap(code -> code.locate(failure))
                        .orElseGet(() -> Problem.error(failure.toString())));
    }

    /** Replaces the document, unless the new one does not open. Unsaved edits are dropped. */
    void open(@Nullable String scene, Map<Asset, byte[]> drafts) {
        show(Document.open(project(), scene, drafts, log));
    }

    private void show(Document next) {
        stop();
        audience.leave(document.world);
        document.close();
        document = next;
        obstacles = List.of();
        conflicts = List.of();
        backedUp = -1;
        filesVersion++;
    }

    void openProject(Path path) {
        Project next = load(path, loaded -> Document.none(loaded.project()));
        recovery.discard();
        watcher.close();
        watcher = FileWatcher.of(next);
        recovery = new Recovery(stateFolder, next.files());
        wanted = null;
        obstacles = attempt(() -> open(null, Map.of()));
    }

    /** Opens the project and the document again as the disk has them, with these drafts on top. */
    void reopen(Map<Asset, byte[]> drafts) {
        List<String> selected =
                document.edits.selection().stream().map(document.world::pathOf).toList();
        String file = document.isOpen() ? document.file().path() : wanted;
        load(project().files().opened(), loaded -> Document.open(loaded.project(), file, drafts, log));
        document.edits.select(selected.stream()
                .flatMap(path -> document.world.find(path).stream())
                .toList());
    }

    /** A new world takes its types from the context class loader, so that must stay the open project's. */
    private Project load(Path path, Function<EditorHost.Opened, Document> opening) {
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try {
            EditorHost.Opened next = host.open(path);
            next.code().map(ProjectCode::classLoader).ifPresent(Thread.currentThread()::setContextClassLoader);
            show(opening.apply(next));
            opened = next;
            isOutdated = false;
            return next.project();
        } catch (RuntimeException | LinkageError e) {
            Thread.currentThread().setContextClassLoader(before);
            throw e;
        }
    }

    void save(boolean overwrite) {
        List<Asset> saved = document.save(overwrite);
        conflicts = List.of();
        recovery.discard();
        log.print(saved.isEmpty() ? "Nothing to save" : "Saved " + Lists.joined(saved));
    }

    void start() {
        play = new Play(document, opened.code(), host, log, audience);
    }

    /** Ends the run, if there is one, and returns what the user changed in it. */
    List<Changes.Change> stop() {
        Play ended = play;
        if (ended == null) {
            return List.of();
        }
        play = null;
        attempt(() -> audience.leave(ended.world()));
        attempt(ended::close);
        if (isOutdated) {
            ended.changes.forgetPositions();
        }
        return canKeepChanges() ? ended.changes.list() : List.of();
    }

    boolean canKeepChanges() {
        return document.isWritable() && !document.isPrefab();
    }

    /** Begins a frame: follows the disk, and runs the game's ticks. */
    void advance(float seconds) {
        attempt(this::followDisk);
        Play running = play;
        if (running != null) {
            running.setRecording(recordsRewind);
            attempt(() -> running.advance(seconds, audience));
        }
    }

    /** Call it before anything that may edit a running game, for Stop to offer those edits. */
    void expectEdits() {
        play().ifPresent(running -> attempt(running::watchEdits));
    }

    private void followDisk() {
        Set<Asset> changed = watcher.poll();
        if (!changed.isEmpty()) {
            filesVersion++;
            Assets.of(document.world).reload(changed);
            conflicts = document.conflicts();
            backedUp = -1;
            isOutdated |= !obstacles.isEmpty() || document.isOutdatedBy(changed);
        }
        // Opening again would make the disk's text the base of the drafts, and a save would then replace it unasked.
        if (isOutdated
                && play == null
                && !document.edits.isUnderWay()
                && document.conflicts().isEmpty()) {
            isOutdated = false;
            obstacles = attempt(() -> reopen(document.drafts()));
            if (obstacles.isEmpty()) {
                log.print("Opened " + document.file() + " again, since files have changed");
            }
        }
    }

    /** Ends a frame: does what it asked for, and keeps what is unsaved for recovery. */
    void finishFrame() {
        play().ifPresent(running -> attempt(running::noteEdits));
        for (Runnable action = pending.poll(); action != null; action = pending.poll()) {
            expectEdits();
            attempt(action);
            play().ifPresent(running -> attempt(running::noteEdits));
        }
        if (backedUp != document.edits.version() && !document.edits.isUnderWay() && backups.isReady()) {
            backups.run(this::backUp);
        }
    }

    void backUp() {
        backedUp = document.edits.version();
        attempt(() -> recovery.keep(document));
    }

    /** Gives up what is unsaved, as the user has agreed. */
    void abandon() {
        backedUp = document.edits.version();
        recovery.discard();
    }

    /** What is unsaved stays in the {@link Recovery}, unless that was discarded. */
    @Override
    public void close() {
        stop();
        console.close();
        watcher.close();
        document.close();
        Thread.currentThread().setContextClassLoader(outerLoader);
    }
}
