package dev.keel.editor;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Lineage;
import dev.keel.ecs.World;
import dev.keel.inspector.Edits;
import dev.keel.inspector.SafeText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows that the tree of objects shows: those under open parents, or all that match a search. */
final class TreeRows {
    private final Pacer pacer = new Pacer();

    /** By the names on the way to them, since an edit replaces every entity. */
    private final Set<String> open = new HashSet<>();

    private List<Row> rows = List.of();
    private List<?> madeFrom = List.of();
    private long frame;
    private int openings;
    private String searched = "";

    /** Every object, kept from one letter of a search to the next. */
    private @Nullable List<Named> index;

    private record Named(Row row, String name) {}

    record Row(Entity entity, int depth, boolean hasChildren, boolean isOpen) {}

    /** While a game runs they may lag a little, and some of their objects may be dead. */
    List<Row> of(Edits edits, String search) {
        World world = edits.world();
        List<?> source = List.of(edits, edits.version(), openings);
        boolean isStale = !source.equals(madeFrom) || (frame != world.frame() && pacer.isReady());
        if (isStale) {
            madeFrom = source;
            frame = world.frame();
            index = null;
        }
        if (isStale || !search.equals(searched)) {
            searched = search;
            pacer.run(() -> rows = search.isBlank()
                    ? list(world, entity -> open.contains(keyOf(world, entity)))
                    : search(world, search.strip().toLowerCase(Locale.ROOT)));
        }
        return rows;
    }

    /** For a change that is neither an edit nor a tick. */
    void forget() {
        madeFrom = List.of();
    }

    void setOpen(World world, Entity entity, boolean isOpen) {
        if (isOpen ? open.add(keyOf(world, entity)) : open.remove(keyOf(world, entity))) {
            openings++;
        }
    }

    private static String keyOf(World world, Entity entity) {
        return Stream.concat(Stream.of(entity), Lineage.ancestors(world, entity))
                .map(object -> Trees.nameOf(world, object))
                .collect(Collectors.joining("/"));
    }

    private static List<Row> list(World world, Predicate<Entity> isOpen) {
        List<Row> found = new ArrayList<>();
        Deque<Row> waiting = new ArrayDeque<>();
        Trees.roots(world).forEach(root -> waiting.add(new Row(root, 0, false, false)));
        while (!waiting.isEmpty()) {
            Row next = waiting.remove();
            List<Entity> children = world.children(next.entity);
            boolean descends = !children.isEmpty() && isOpen.test(next.entity);
            found.add(new Row(next.entity, next.depth, !children.isEmpty(), descends));
            for (int i = children.size() - 1; descends && i >= 0; i--) {
                waiting.addFirst(new Row(children.get(i), next.depth + 1, false, false));
            }
        }
        return found;
    }

    private List<Row> search(World world, String wanted) {
        if (index == null) {
            index = list(world, any -> true).stream()
                    .map(row -> new Named(
                            new Row(row.entity, 0, false, false),
                            SafeText.shown(Trees.nameOf(world, row.entity)).toLowerCase(Locale.ROOT)))
                    .toList();
        }
        Set<Entity> having = world.census().parts().stream()
                .filter(share -> share.type().getSimpleName().equalsIgnoreCase(wanted))
                .flatMap(share -> world.query().includeDisabled().with(share.type()).entities().stream())
                .collect(Collectors.toSet());
        return index.stream()
                .filter(named -> named.name.contains(wanted) || having.contains(named.row.entity))
                .map(Named::row)
                .toList();
    }
}
