package dev.keel.reflect;

import static java.util.stream.Collectors.joining;

import dev.keel.reflect.internal.IndexEntry;
import dev.keel.reflect.internal.Indexes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Types by name, in modules that may join and leave in any order. It reads the processor's indexes, and loads a type
 * only when asked for it. A module is a package, unless its build named one with {@code -Akeel.module}.
 */
public final class TypeRegistry {
    private final Map<String, List<Listing>> modules = new TreeMap<>();
    private final Signal<Change> changed = new Signal<>();
    private volatile Lookup lookup = new Lookup(List.of(), Map.of(), Map.of());

    /** A module has joined or left. */
    public record Change(String module, boolean joined) {}

    /** What is known of a type before it is loaded. The class is empty if it was deleted after it was indexed. */
    private record Listing(
            IndexEntry entry, Supplier<Optional<Class<?>>> javaClass, Supplier<Optional<Type<?>>> type) {}

    private record Lookup(
            List<Listing> all, Map<String, List<Listing>> byName, Map<String, List<Listing>> byFormerName) {}

    /** An empty registry. */
    public TypeRegistry() {}

    /** A registry of every module that the loader sees. */
    public static TypeRegistry load(ClassLoader loader) {
        TypeRegistry registry = new TypeRegistry();
        registry.add(loader);
        return registry;
    }

    /** Adds the types that the loader sees and this registry lacks. To replace a module, remove it first. */
    public void add(ClassLoader loader) {
        Set<String> known = lookup.all().stream()
                .map(listing -> listing.entry().binaryName())
                .collect(Collectors.toSet());
        join(Indexes.read(loader).stream()
                .filter(entry -> !known.contains(entry.binaryName()))
                .map(entry -> new Listing(
                        entry,
                        new Lazy<>(() -> loadClass(entry, loader))::get,
                        () -> loadClass(entry, loader).flatMap(Type::find).map(type -> type)))
                .toList());
    }

    /** Adds types to a module, such as those that a script defines. */
    public void add(String module, Type<?>... types) {
        join(Stream.of(types)
                .distinct()
                .filter(type -> find(type.qualifiedName(), type::equals).isEmpty())
                .map(type -> new Listing(
                        new IndexEntry(
                                "",
                                module,
                                type.qualifiedName(),
                                type.qualifiedName(),
                                type.name(),
                                type.metadata().formerNames()),
                        () -> Optional.of(type.javaClass()),
                        () -> Optional.of(type)))
                .toList());
    }

    private void join(List<Listing> listings) {
        synchronized (modules) {
            listings.forEach(listing -> modules.computeIfAbsent(listing.entry().module(), unused -> new ArrayList<>())
                    .add(listing));
            reindex();
        }
        listings.stream()
                .map(listing -> listing.entry().module())
                .distinct()
                .forEach(module -> changed.emit(new Change(module, true)));
    }

    /** Forgets a module, so that its class loader can go, and says whether it was there. */
    public boolean remove(String module) {
        synchronized (modules) {
            if (modules.remove(module) == null) {
                return false;
            }
            reindex();
        }
        changed.emit(new Change(module, false));
        return true;
    }

    private void reindex() {
        List<Listing> all = modules.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparing(listing -> listing.entry().qualifiedName()))
                .toList();
        Lookup next = new Lookup(all, new HashMap<>(), new HashMap<>());
        for (Listing listing : all) {
            IndexEntry entry = listing.entry();
            Stream.of(entry.name(), entry.qualifiedName())
                    .distinct()
                    .forEach(name -> next.byName()
                            .computeIfAbsent(name, unused -> new ArrayList<>())
                            .add(listing));
            entry.formerNames()
                    .forEach(name -> next.byFormerName()
                            .computeIfAbsent(name, unused -> new ArrayList<>())
                            .add(listing));
        }
        lookup = next;
    }

    /** Emits after each module has joined, gained types or left. */
    public Signal<Change> changed() {
        return changed;
    }

    /** In the order of their names. */
    public List<String> modules() {
        synchronized (modules) {
            return List.copyOf(modules.keySet());
        }
    }

    /**
     * The type with this name, qualified name or former name. A project's own type takes a name from one of Keel's.
     *
     * @throws PathException if two of a project's types have the name
     */
    public Optional<Type<?>> find(String name) {
        return find(name, type -> true);
    }

    /** As {@link #find(String)}, among the types that would do: the subtypes of a slot, say. */
    public Optional<Type<?>> find(String name, Predicate<Type<?>> suitable) {
        Lookup now = lookup;
        // A project's former name too outranks a name that a later Keel has come to use.
        for (boolean builtIn : new boolean[] {false, true}) {
            for (Map<String, List<Listing>> names : List.of(now.byName(), now.byFormerName())) {
                List<Type<?>> found =
                        loadTypes(
                                        names.getOrDefault(name, List.of()),
                                        listing -> listing.entry().isBuiltIn() == builtIn)
                                .stream()
                                .filter(suitable)
                                .toList();
                if (found.size() > 1) {
                    String rivals = found.stream().map(Type::qualifiedName).collect(joining(" and "));
                    throw new PathException(Problem.error("'" + name + "' is the name of " + rivals)
                            .withFix("write the qualified name, or rename one with name = \"...\" in its annotation"));
                } else if (!found.isEmpty()) {
                    return Optional.of(found.get(0));
                }
            }
        }
        return Optional.empty();
    }

    /**
     * As {@link #find(String)}, for a type that must be there.
     *
     * @throws PathException if it is not; it suggests the nearest
     */
    public Type<?> get(String name) {
        return find(name)
                .orElseThrow(() -> new PathException(Problem.error("there is no type '" + name + "'")
                        .withFix(Names.suggest(
                                name,
                                lookup.all().stream()
                                        .map(listing -> listing.entry().name())
                                        .toList()))));
    }

    /** Whether the name leads to this type and no other, among those that would do. */
    @Internal
    public boolean isFoundBy(String name, Type<?> type, Predicate<Type<?>> suitable) {
        try {
            return find(name, suitable).equals(Optional.of(type));
        } catch (PathException shared) {
            return false;
        }
    }

    /** A new default value of the type with this name. */
    public Object create(String name) {
        return get(name).create();
    }

    /** Every type, in the order of qualified names. This loads them all. */
    public List<Type<?>> types() {
        return loadTypes(lookup.all(), TypeRegistry::isLoadable);
    }

    /** The types of one module. This loads them. */
    public List<Type<?>> typesOf(String module) {
        return loadTypes(lookup.all(), listing -> listing.entry().module().equals(module));
    }

    /** The types that extend a class or implement an interface, itself included if it is reflected. */
    public List<Type<?>> subtypesOf(Class<?> base) {
        return loadTypes(
                lookup.all(),
                listing -> isLoadable(listing)
                        && listing.javaClass()
                                .get()
                                .filter(base::isAssignableFrom)
                                .isPresent());
    }

    private static List<Type<?>> loadTypes(List<Listing> listings, Predicate<Listing> wanted) {
        return listings.stream()
                .filter(wanted)
                .flatMap(listing -> listing.type().get().stream())
                .toList();
    }

    /** A shipped game may have classes that extend those of its tools, which it leaves out. */
    private static boolean isLoadable(Listing listing) {
        try {
            return listing.javaClass().get().isPresent();
        } catch (NoClassDefFoundError supertypeMissing) {
            return false;
        }
    }

    private static Optional<Class<?>> loadClass(IndexEntry entry, ClassLoader loader) {
        try {
            return Optional.of(Class.forName(entry.binaryName(), false, loader));
        } catch (ClassNotFoundException deletedSinceIndexed) {
            return Optional.empty();
        }
    }
}
