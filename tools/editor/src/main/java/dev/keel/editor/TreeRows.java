package dev.keel.editor;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.inspector.Edits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rows that the tree of objects shows: those under open parents, or all that match a search. */
final class TreeRows {
    private final Pacer pacer = new Pacer();

    /** By the names on the way to them, since an edit replaces every entity. */
    private final Set<String> open = new HashSet<>();

    private List<Row> rows = List.of();
    private List<?> madeFrom = List.of();
    private long frame;
    private int openings;

    record Row(Entity entity, int depth, boolean hasChildren, boolean isOpen) {}

    /** While a game runs they may lag a little, and some of their objects may be dead. */
    List<Row> of(Edits edits, String search) {
        World world = edits.world();
        List<?> source = List.of(edits, edits.version(), search, openings);
        if (!source.equals(madeFrom) || (frame != world.frame() && pacer.isReady())) {
            madeFrom = source;
            frame = world.frame();
            pacer.run(() -> rows = list(world, search));
        }
        return rows;
    }

    void setOpen(World world, Entity entity, boolean isOpen) {
        if (isOpen ? open.add(keyOf(world, entity)) : open.remove(keyOf(world, entity))) {
            openings++;
        }
    }

    private static String keyOf(World world, Entity entity) {
        return Stream.concat(Stream.of(entity), Trees.ancestors(world, entity))
                .map(object -> Trees.nameOf(world, object))
                .collect(Collectors.joining("/"));
    }

    private List<Row> list(World world, String search) {
        List<Row> found = new ArrayList<>();
        Deque<Row> waiting = new ArrayDeque<>();
        Trees.roots(world).forEach(root -> waiting.add(new Row(root, 0, false, false)));
        while (!waiting.isEmpty()) {
            Row next = waiting.remove();
            Entity entity = next.entity;
            List<Entity> children = world.children(entity);
            boolean descends = !children.isEmpty() && (!search.isBlank() || open.contains(keyOf(world, entity)));
            if (search.isBlank()) {
                found.add(new Row(entity, next.depth, !children.isEmpty(), descends));
            } else if (matches(world, entity, search.strip())) {
                found.add(new Row(entity, 0, false, false));
            }
            for (int i = children.size() - 1; descends && i >= 0; i--) {
                waiting.addFirst(new Row(children.get(i), next.depth + 1, false, false));
            }
        }
        return found;
    }

    private static boolean matches(World world, Entity entity, String search) {
        return Widgets.matches(Trees.nameOf(world, entity), search)
                || world.partClasses(entity).stream()
                        .anyMatch(part -> part.getSimpleName().equalsIgnoreCase(search));
    }
}
