package dev.keel.scene;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.keel.data.Json;
import dev.keel.data.Node;
import dev.keel.data.TextFiles;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Location;
import dev.keel.reflect.Names;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The files under a project's folder. Data cannot reach any others through it, by {@code ..} or by a link. */
public final class ProjectFiles {
    private final Path root;
    private final Path opened;

    /** A folder whose files can be reached too. */
    private final Path bound;

    private final Predicate<Asset> generated;

    /** Where JSON comes from while it is being edited; null for the disk. */
    private final @Nullable Function<Asset, Node> edited;

    /** Null unless the project is tracked. */
    private final @Nullable FileMemory memory;

    /** Hears of each path that is looked for. */
    private final Consumer<Path> onSearch;

    private final Folders folders;

    /** All must be real paths. */
    ProjectFiles(Path root, Path opened, Path bound) {
        this(root, opened, bound, asset -> false, null, null, unused -> {}, new Folders());
    }

    private ProjectFiles(
            Path root,
            Path opened,
            Path bound,
            Predicate<Asset> generated,
            @Nullable Function<Asset, Node> edited,
            @Nullable FileMemory memory,
            Consumer<Path> onSearch,
            Folders folders) {
        this.folders = folders;
        this.memory = memory;
        this.onSearch = onSearch;
        this.root = root;
        this.opened = opened;
        this.bound = bound;
        this.generated = generated;
        this.edited = edited;
    }

    ProjectFiles readingFrom(Function<Asset, Node> editedJson) {
        return new ProjectFiles(root, opened, bound, generated, editedJson, memory, onSearch, folders);
    }

    /** With documents that the opened file stands for. */
    ProjectFiles withGenerated(Predicate<Asset> documents) {
        return new ProjectFiles(root, opened, bound, documents, edited, memory, onSearch, folders);
    }

    /** The same files, for a reader that must know which of them it has depended on. */
    ProjectFiles noting(Consumer<Path> searches) {
        return new ProjectFiles(root, opened, bound, generated, edited, memory, onSearch.andThen(searches), folders);
    }

    boolean isTracked() {
        return memory != null;
    }

    /** A view that keeps each text as it first read it, and has this one's texts but for those that have changed. */
    ProjectFiles tracking(Set<Asset> changed) {
        FileMemory next = memory == null ? new FileMemory() : memory.without(pathsOf(changed));
        ProjectFiles disk =
                new ProjectFiles(root, opened, bound, asset -> false, null, next, next.sought::add, folders);
        Function<Asset, Node> unsaved = edited;
        if (unsaved == null) {
            return disk;
        }
        Map<Asset, Node> trees = new ConcurrentHashMap<>();
        Set<Asset> saved = Set.copyOf(changed);
        return disk.readingFrom(asset ->
                trees.computeIfAbsent(asset, saved.contains(disk.spellingIfPresent(asset)) ? disk::readJson : unsaved));
    }

    Set<Path> pathsOf(Collection<Asset> assets) {
        return assets.stream().flatMap(asset -> named(asset).stream()).collect(toSet());
    }

    /** The paths that a {@linkplain Project#tracked tracked} project has looked for so far. Any thread may read it. */
    @Internal
    public Set<Path> sought() {
        return memory == null ? Set.of() : Collections.unmodifiableSet(memory.sought);
    }

    /** Whether a tracked project has read a text from this file, and the disk now has another. */
    @Internal
    public boolean isOutdated(Asset asset) {
        return memory != null && named(asset).filter(memory::isOutdated).isPresent();
    }

    /** The project's folder, or the file in it that is the project. */
    public Path opened() {
        return opened;
    }

    /** Whether the project is one file and what that names, in a folder that may hold anything else. */
    public boolean isOneFile() {
        return !opened.equals(root);
    }

    boolean isGenerated(Asset asset) {
        return generated.test(asset);
    }

    /** Whether a path leads out of what the project may read, be there a file or not. */
    public boolean isOutside(Asset asset) {
        return lookUp(asset)
                .or(() -> named(asset))
                .filter(file -> !isWithin(file))
                .isPresent();
    }

    /** Whether there is a file at a path, and only the project's bound keeps it from being read. */
    @Internal
    public boolean isBeyondReach(Asset asset) {
        return lookUp(asset).filter(file -> !isWithin(file)).isPresent();
    }

    private boolean isWithin(Path file) {
        return file.startsWith(root) || file.startsWith(bound);
    }

    /** The project's folder, as an absolute path. */
    public Path root() {
        return root;
    }

    /** The file, if the project has it. Letter case is forgiven, as it is on the systems where most content is made. */
    public Optional<Path> find(Asset asset) {
        if (isGenerated(asset)) {
            return Optional.of(opened);
        }
        Optional<Path> named = named(asset);
        Optional<Path> found = named.flatMap(file -> memory == null ? Optional.empty() : memory.find(file))
                .or(() -> lookUp(asset).filter(file -> isWithin(file) && Files.isRegularFile(file)));
        named.filter(this::isWithin).ifPresent(onSearch);
        found.ifPresent(onSearch);
        return found;
    }

    /** Whether {@link #find} finds it. */
    public boolean has(Asset asset) {
        return find(asset).isPresent();
    }

    /** Whether two paths are spelt alike or find one file. */
    boolean isSame(Asset one, Asset other) {
        return one.equals(other) || (has(one) && !isGenerated(one) && find(one).equals(find(other)));
    }

    /**
     * The files whose names end so, in any letter case, in the order of their paths. What is hidden or closed to this user is left out, and
     * a project of one file has none.
     */
    public List<Asset> list(String ending) {
        List<Asset> found = new ArrayList<>();
        Deque<Path> waiting = new ArrayDeque<>(isOneFile() ? List.of() : List.of(root));
        while (!waiting.isEmpty()) {
            for (Path entry : Folders.entriesOf(waiting.pop())) {
                String name = entry.getFileName().toString();
                boolean shown = !name.startsWith(".");
                if (shown && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    waiting.push(entry);
                } else if (shown && new Asset(name).endsWith(ending) && Files.isRegularFile(entry)) {
                    found.add(assetAt(entry));
                }
            }
        }
        found.sort(Comparator.comparing(Asset::path));
        return List.copyOf(found);
    }

    /** The path of a file as the disk spells it. */
    Asset spelling(Asset asset) {
        return isGenerated(asset) ? asset : assetAt(require(asset, null));
    }

    /** Where a new file may go, with its folders made. Throws a {@link ProblemException} if it is taken or outside. */
    Path newFile(Asset asset) {
        Problem refusal = Problem.error("this is outside the project");
        try {
            Path file = root.resolve(asset.path()).normalize();
            Path existing = file;
            while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
                existing = requireNonNull(existing.getParent());
            }
            if (existing.equals(file) || has(asset)) {
                refusal = Problem.error("this file exists").withFix("choose another name");
            } else if (existing.toRealPath().startsWith(root)) {
                Files.createDirectories(requireNonNull(file.getParent()));
                return file;
            }
        } catch (IOException | InvalidPathException e) {
            refusal = Problem.error("cannot make this file: " + e.getMessage());
        }
        throw new ProblemException(refusal.at(Location.of(asset.path())));
    }

    /** The path of a file as the disk spells it. A missing file keeps its path. */
    @Internal
    public Asset spellingIfPresent(Asset asset) {
        return isGenerated(asset) ? asset : find(asset).map(this::assetAt).orElse(asset);
    }

    /** The one spelling of all that differ in letter case or in dots. Unlike the disk's, it goes through links. */
    Asset plainSpelling(Asset asset) {
        Asset onDisk = spellingIfPresent(asset);
        boolean alike = !onDisk.equals(asset)
                && named(asset)
                        .filter(file -> Folders.fold(assetAt(file).path()).equals(Folders.fold(onDisk.path())))
                        .isPresent();
        return alike ? onDisk : asset;
    }

    /** The asset that stands for an absolute path. */
    public Asset assetAt(Path file) {
        return new Asset(root.relativize(file).toString());
    }

    /** Why {@link #find} finds nothing. */
    public Problem whyMissing(Asset asset) {
        Optional<Path> named = lookUp(asset).or(() -> named(asset));
        if (isOutside(asset) && (isOneFile() || !bound.equals(root))) {
            return Problem.warning("'" + asset + "' is outside " + bound)
                    .withFix("copy the file in, or give a folder that holds it with --root");
        } else if (isOutside(asset)) {
            return Problem.warning("'" + asset + "' is outside the project")
                    .withFix(
                            "paths start at the project's folder, not at the file that has them; copy the file in if need be");
        }
        String fix = named.filter(file -> !file.equals(root) && !Files.isDirectory(file))
                .flatMap(file -> folders.nearest(
                                requireNonNull(file.getParent()),
                                file.getFileName().toString())
                        .map(file::resolveSibling))
                .map(nearest -> Names.didYouMean(assetAt(nearest).toString()))
                .orElse("");
        if (asset.path().chars().anyMatch(c -> c < ' ')) {
            fix = "write / in a path: a backslash before a letter such as t or n is an escape";
        }
        return Problem.warning("the project has no file '" + asset + "'").withFix(fix);
    }

    /**
     * Reads a JSON file.
     *
     * @throws ProblemException if it is missing or is not JSON
     */
    public Node readJson(Asset asset) {
        return edited != null ? edited.apply(asset) : Json.parse(readText(asset), asset.path());
    }

    /** As {@link #readJson(Asset)}, but it may hand over the elements of one list as it reads them. */
    Node readJson(Asset asset, String listKey, Consumer<Node> elements) {
        return edited != null ? edited.apply(asset) : Json.parse(readText(asset), asset.path(), listKey, elements);
    }

    /**
     * Reads a text file, as {@link TextFiles#read} does.
     *
     * @throws ProblemException if it is missing or is not text
     */
    public String readText(Asset asset) {
        Path file = require(asset, null);
        return memory == null
                ? TextFiles.read(file, asset.path())
                : memory.read(named(asset).orElse(file), file, asset.path());
    }

    /**
     * The asset that a document names and cannot do without.
     *
     * @throws ProblemException at the name, if the project has no such file
     */
    public Asset require(Node.Text name) {
        Asset asset = new Asset(name.value());
        require(asset, name.location());
        return plainSpelling(asset);
    }

    Path require(Asset asset, @Nullable Location namedAt) {
        return find(asset).orElseThrow(() -> {
            Problem missing = whyMissing(asset);
            return new ProblemException(
                    Problem.error(missing.cause()).at(namedAt).withFix(missing.fix()));
        });
    }

    private Optional<Path> named(Asset asset) {
        try {
            return Optional.of(root.resolve(asset.path()).normalize());
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private Optional<Path> lookUp(Asset asset) {
        return named(asset).flatMap(file -> {
            try {
                return Optional.of((Files.exists(file) || !isWithin(file)
                                ? file
                                : folders.respelt(file.startsWith(root) ? root : bound, file))
                        .toRealPath());
            } catch (IOException | InvalidPathException missing) {
                return Optional.empty();
            }
        });
    }
}
