package dev.keel.orx.internal.ini;

import dev.keel.data.Problems;
import dev.keel.data.TextFiles;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.ProjectFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a file and its includes, in the order of the text, into an {@link Ini}. */
public final class Loader {
    static final int MAX_ITEMS = 65_535;

    private static final int MAX_SECTIONS = 250_000;
    private static final int MAX_KEYS_AND_ITEMS = 1_000_000;
    private static final int MAX_INCLUDES = 10_000;
    private static final int MAX_CHARACTERS = 32 << 20;

    /** Bounds what appending copies from parents. */
    private static final int MAX_COPIED_ITEMS = 4_000_000;

    private final Ini ini = new Ini();
    private final ProjectFiles files;
    private final Problems problems;
    private final Problems remarks;
    private final Set<Asset> reading = new LinkedHashSet<>();
    private final Map<String, Integer> childCounts = new HashMap<>();
    private @Nullable List<String> configFolders;
    private @Nullable Section current;
    private int includes;
    private long characters;
    private long keysAndItems;
    private long copiedItems;

    private Loader(ProjectFiles files, Problems problems, Problems remarks) {
        this.files = files;
        this.problems = problems;
        this.remarks = remarks;
    }

    /**
     * Reads the file that the project was opened by.
     *
     * @param remarks hears of what was skipped, as Orx skips it
     * @throws ProblemException if it cannot be read to its end
     */
    public static Ini load(ProjectFiles files, Problems problems, Problems remarks) {
        Loader loader = new Loader(files, problems, remarks);
        loader.read(new Asset(String.valueOf(files.opened().getFileName())), null);
        loader.ini.finish(problems);
        return loader.ini;
    }

    private void read(Asset file, @Nullable Location namedAt) {
        if (!reading.add(file)) {
            String chain = reading.stream()
                    .dropWhile(open -> !open.equals(file))
                    .map(Asset::path)
                    .collect(Collectors.joining(" -> "));
            throw new ProblemException(Problem.error("a file includes itself: " + chain + " -> " + file)
                    .at(namedAt)
                    .withFix("remove one of these includes"));
        }
        limit(reading.size(), Ini.MAX_DEPTH, "files inside one another", namedAt);
        String text = TextFiles.readLegacy(
                namedAt == null ? files.opened() : files.find(file).orElseThrow(), file.path());
        characters += text.length();
        limit(
                characters,
                MAX_CHARACTERS,
                "characters, with the includes",
                namedAt != null ? namedAt : Location.of(file.path()));
        if (text.startsWith("OECF") || text.indexOf('\0') >= 0) {
            boolean encrypted = text.startsWith("OECF");
            throw new ProblemException(Problem.error(encrypted ? "this file is encrypted" : "this is not a text file")
                    .at(Location.of(file.path()))
                    .withFix(encrypted ? "use the plain file, or decrypt it with Orx's orxcrypt" : "save it as UTF-8"));
        }
        new Parser(text, file.path(), new Statements()).parse();
        reading.remove(file);
    }

    private static void limit(long count, int most, String what, @Nullable Location at) {
        if (count > most) {
            throw new ProblemException(
                    Problem.error("there are more than " + most + " " + what).at(at));
        }
    }

    private Section open(String name, Location at) {
        Section section = ini.open(name);
        limit(ini.sections().size(), MAX_SECTIONS, "sections", at);
        section.location = section.location != null ? section.location : at;
        return section;
    }

    private void setParent(Section section, @Nullable String parent) {
        if (section.parent != null) {
            childCounts.merge(section.parent, -1, Integer::sum);
        }
        if (parent != null) {
            childCounts.merge(parent, 1, Integer::sum);
        }
        section.parent = parent;
    }

    /** Without commands, a condition can only be a key or a value of {@code [System]}. */
    private boolean holds(String condition) {
        Optional<String> flag = systemValue(condition);
        if (flag.isPresent()) {
            return !flag.get().isEmpty() && !flag.get().equalsIgnoreCase("false");
        }
        return Stream.concat(BuiltIn.SYSTEM_KEYS.keySet().stream(), ini.entriesOf(BuiltIn.SYSTEM).keySet().stream())
                .flatMap(key -> systemValue(key).stream())
                .anyMatch(condition::equalsIgnoreCase);
    }

    private Optional<String> systemValue(String key) {
        return ini.lookUp(BuiltIn.SYSTEM, key).map(value -> value.items().get(0));
    }

    /** Orx reads the list of folders once, at the first look for a file after {@code [Resource]} has a key. */
    private Optional<Asset> find(String path) {
        if (configFolders == null && !ini.entriesOf("Resource").isEmpty()) {
            configFolders = ini.lookUp("Resource", "Config")
                    .map(Value::items)
                    .map(List::copyOf)
                    .orElse(List.of());
        }
        Stream<String> folders = configFolders == null ? Stream.empty() : configFolders.stream();
        return Stream.concat(
                        Stream.of(path),
                        folders.filter(folder -> !folder.isEmpty()).map(folder -> folder + "/" + path))
                .map(Asset::new)
                .filter(files::has)
                .map(files::spellingIfPresent)
                .findFirst();
    }

    private final class Statements implements Parser.Listener {
        @Override
        public void header(String text, boolean erase, Location at) {
            String[] names = text.split("@", MAX_ITEMS + 1);
            limit(names.length, MAX_ITEMS, "names in this header", at);
            Section section = open(names.length == 1 ? text : names[0].stripTrailing(), at);
            current = section;
            if (erase) {
                section.values.clear();
                if (childCounts.getOrDefault(section.name, 0) == 0) {
                    setParent(section, null);
                }
            }
            for (int i = 1; i < names.length; i++) {
                String parent = Parser.trim(names[i]);
                section.location = at;
                if (parent.isEmpty()) {
                    setParent(section, i + 1 < names.length ? Section.NO_PARENT : null);
                    return;
                }
                setParent(section, parent);
                section = open(parent, at);
            }
        }

        @Override
        public void include(String text, Location at) {
            limit(++includes, MAX_INCLUDES, "includes", at);
            int mark = text.lastIndexOf('?');
            String condition = mark < 0 ? null : Parser.trim(text.substring(0, mark));
            if (condition != null && !holds(condition)) {
                if (condition.contains(" ")) {
                    remarks.accept(Problem.warning(
                                    "this include is skipped: its condition is a command, which Keel does not run")
                            .at(at));
                }
                return;
            }
            String path = text.substring(mark + 1);
            Optional<Asset> file = find(path);
            if (file.isEmpty()) {
                Problem why = files.whyMissing(new Asset(path));
                // Orx would have read one that is outside, so that is told in every run.
                (files.isOutside(new Asset(path)) ? problems : remarks)
                        .accept(Problem.warning("this include is skipped: " + why.cause())
                                .at(at)
                                .withFix(why.fix()));
                return;
            }
            Section includer = current;
            read(file.get(), at);
            current = includer;
        }

        @Override
        public void assign(String key, Value value, boolean append, Location at) {
            Section section = current;
            if (section == null) {
                problems.accept(Problem.error("the key '" + key + "' is in no section")
                        .at(at)
                        .withFix("put a line such as [Name] above it"));
                return;
            }
            keysAndItems += 1 + value.items().size();
            limit(keysAndItems, MAX_KEYS_AND_ITEMS, "keys and items, with the includes", at);
            if (value.form() == Value.Form.LIST) {
                value.items()
                        .forEach(item ->
                                Slips.in(key, item).ifPresent(slip -> problems.accept(slip.at(value.location()))));
            }
            Value before = append ? ini.inherited(section.name, key, Map.of()) : null;
            if (before == null) {
                limit(value.items().size(), MAX_ITEMS, "items in this list", at);
                section.values.put(key, value);
            } else if (before.form() != Value.Form.LIST) {
                ignored("nothing can be added to a block or a reference", at);
            } else {
                List<String> items = growable(section, key, before, at);
                items.addAll(value.items());
                limit(items.size(), MAX_ITEMS, "items in this list", at);
            }
        }

        /** The section's own list, which is copied only the first time, so that many appends stay linear. */
        private List<String> growable(Section section, String key, Value before, Location at) {
            if (section.values.containsKey(key) && before.items() instanceof ArrayList) {
                return before.items();
            }
            copiedItems += before.items().size();
            limit(copiedItems, MAX_COPIED_ITEMS, "items that += has copied from parents", at);
            List<String> items = new ArrayList<>(before.items());
            section.values.put(key, new Value(Value.Form.LIST, items, at));
            return items;
        }

        @Override
        public void command(Location at) {
            remarks.accept(Problem.warning("Keel does not run commands").at(at));
        }

        @Override
        public void ignored(String why, Location at) {
            remarks.accept(Problem.warning("this line is ignored: " + why).at(at));
        }
    }
}
