package dev.keel.reload;

import dev.keel.data.UserFolders;
import dev.keel.ecs.EngineModule;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * One version of the Java under a project's {@code src} folder, compiled with Keel's processor against this JVM's class
 * path. It lives in memory, in a class loader of its own, so several versions can be loaded side by side.
 */
public final class ProjectCode {
    private final Sources sources;
    private final Build build;
    private final BuildCache.Entry cached;
    private final ClassLoader loader;

    private ProjectCode(Sources sources, Build build, BuildCache.Entry cached) {
        this.sources = sources;
        this.build = build;
        this.cached = cached;
        loader = new MemoryLoader(build.files(), ProjectCode.class.getClassLoader());
    }

    /** As {@link #load(Path, Path)}, with the cache in {@code KEEL_CACHE} or else among the user's caches. */
    public static Optional<ProjectCode> load(Path project) {
        return load(project, UserFolders.cache());
    }

    /**
     * Compiles the sources as they are now, unless the cache has them. Nothing is written in the project, and a cache
     * that cannot be used only costs time.
     *
     * @return empty if the project has no Java
     * @throws ProblemException with every compile error, or if this Java has no compiler
     */
    public static Optional<ProjectCode> load(Path project, Path cacheFolder) {
        Sources sources = Sources.read(project);
        if (sources.texts().isEmpty()) {
            return Optional.empty();
        }
        BuildCache.Entry cached = new BuildCache(cacheFolder).entryFor(sources);
        Build build = cached.read().orElseGet(() -> {
            Build fresh = compile(sources);
            cached.offer(fresh);
            return fresh;
        });
        return Optional.of(new ProjectCode(sources, build, cached));
    }

    /**
     * Loads what {@link #jar} wrote, with no sources and no compiler.
     *
     * @throws ProblemException if the jar is missing or damaged
     */
    @Internal
    public static ProjectCode ofJar(Path jar) {
        BuildCache.Entry entry = new BuildCache.Entry(new BuildCache(jar.resolveSibling(".")), jar);
        Build build = entry.read()
                .orElseThrow(() -> new ProblemException(Problem.error("the game's classes are missing or damaged")
                        .at(Location.of(jar.toString()))));
        return new ProjectCode(new Sources(new TreeMap<>()), build, entry);
    }

    static Build compile(Sources sources) {
        // Asked first, since a small runtime lacks even the classes that Javac is written against.
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new ProblemException(Problem.error("the project has Java to compile, and the Java in "
                            + System.getProperty("java.home") + " has no compiler")
                    .at(Location.of(Sources.FOLDER))
                    .withFix("install a JDK, 17 or later, and put it on PATH or in JAVA_HOME"));
        }
        return Javac.compile(sources);
    }

    Path cacheFolder() {
        return cached.cache().folder();
    }

    boolean hasTheSourcesOf(ProjectCode other) {
        return sources.equals(other.sources);
    }

    /** Make it the thread's context class loader before opening the project, so that its files can name these types. */
    public ClassLoader classLoader() {
        return loader;
    }

    /**
     * A new instance of each of the project's modules, in the order of class names. One that is private, or whose
     * constructor is or needs arguments, is left for the project's own code to install.
     */
    public List<EngineModule> newModules() {
        return build.modules().stream().map(this::newModule).toList();
    }

    private EngineModule newModule(String className) {
        try {
            Constructor<? extends EngineModule> constructor =
                    loader.loadClass(className).asSubclass(EngineModule.class).getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(
                    "cannot create " + className, e instanceof InvocationTargetException ? e.getCause() : e);
        }
    }

    /**
     * The classes as a jar in the cache, for another JVM.
     *
     * @throws ProblemException if the cache cannot be written
     */
    @Internal
    public Path jar() {
        return cached.require(build);
    }

    /** A failure as a problem at the line of the project that it came from, if it came from one. */
    @Internal
    public Optional<Problem> locate(Throwable failure) {
        Optional<Problem> deepest = Optional.empty();
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Throwable cause = failure; cause != null && seen.add(cause); cause = cause.getCause()) {
            Optional<Location> line = List.of(cause.getStackTrace()).stream()
                    .filter(frame -> MemoryLoader.NAME.equals(frame.getClassLoaderName()))
                    .flatMap(frame -> sources.lineOf(frame).stream())
                    .findFirst();
            if (line.isPresent()) {
                deepest = Optional.of(Problem.error(cause.toString()).at(line.get()));
            }
        }
        return deepest;
    }
}
