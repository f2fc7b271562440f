package dev.keel.reflect;

import static java.util.stream.Collectors.joining;

import dev.keel.reflect.internal.IndexEntry;
import dev.keel.reflect.internal.Indexes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The reflected types of a class loader, by name. It reads the processor's indexes, and loads a type when asked. */
public final class TypeRegistry {
    private final ClassLoader loader;
    private final List<IndexEntry> entries;
    private final Map<String, List<IndexEntry>> byName = new HashMap<>();
    private final Map<String, List<IndexEntry>> byFormerName = new HashMap<>();

    private TypeRegistry(ClassLoader loader) {
        this.loader = loader;
        entries = Indexes.read(loader);
        for (IndexEntry entry : entries) {
            add(byName, entry.name(), entry);
            if (!entry.qualifiedName().equals(entry.name())) {
                add(byName, entry.qualifiedName(), entry);
            }
            entry.formerNames().forEach(name -> add(byFormerName, name, entry));
        }
    }

    private static void add(Map<String, List<IndexEntry>> map, String name, IndexEntry entry) {
        map.computeIfAbsent(name, unused -> new ArrayList<>()).add(entry);
    }

    public static TypeRegistry load(ClassLoader loader) {
        return new TypeRegistry(loader);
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
        return pick(name, byName, suitable).or(() -> pick(name, byFormerName, suitable));
    }

    private Optional<Type<?>> pick(String name, Map<String, List<IndexEntry>> map, Predicate<Type<?>> suitable) {
        for (boolean builtIn : new boolean[] {false, true}) {
            List<Type<?>> found = map.getOrDefault(name, List.of()).stream()
                    .filter(entry -> entry.isBuiltIn() == builtIn)
                    .flatMap(entry -> loadClass(entry).stream())
                    .<Type<?>>flatMap(javaClass -> Type.find(javaClass).stream())
                    .filter(suitable)
                    .toList();
            if (found.size() > 1) {
                String names = found.stream().map(Type::qualifiedName).collect(joining(" and "));
                throw new PathException(Problem.error("'" + name + "' is the name of " + names)
                        .withFix("write the qualified name, or rename one with name = \"...\" in its annotation"));
            }
            if (!found.isEmpty()) {
                return Optional.of(found.get(0));
            }
        }
        return Optional.empty();
    }

    /** Every type, in the order of qualified names. This loads them all. */
    public List<Type<?>> types() {
        return subtypesOf(Object.class);
    }

    /** The types that extend or implement a class, itself included if it is reflected. */
    public List<Type<?>> subtypesOf(Class<?> base) {
        return entries.stream()
                .flatMap(entry -> loadClass(entry).stream())
                .filter(base::isAssignableFrom)
                .<Type<?>>flatMap(javaClass -> Type.find(javaClass).stream())
                .toList();
    }

    private Optional<Class<?>> loadClass(IndexEntry entry) {
        try {
            return Optional.of(Class.forName(entry.binaryName(), false, loader));
        } catch (ClassNotFoundException deletedSinceIndexed) {
            return Optional.empty();
        }
    }
}
