package dev.keel.ecs;

import static dev.keel.ecs.internal.image.WorldImage.NOBODY;
import static dev.keel.ecs.internal.image.WorldImage.PARENT;

import dev.keel.ecs.internal.image.WorldImage.Place;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes the {@link Tree} apart into places, and builds it again with every order as it was. */
final class TreeImage {
    private TreeImage() {}

    static List<Place> take(Tree tree) {
        List<Node> nodes = new ArrayList<>(List.of(tree.node(Node.TOP)));
        Map<Integer, Integer> ownerRanks = new HashMap<>();
        for (int i = 0; i < nodes.size(); i++) {
            nodes.addAll(nodes.get(i).children());
            int rank = 0;
            for (Node given : nodes.get(i).given()) {
                ownerRanks.put(given.index, rank++);
            }
        }
        return nodes.stream()
                .skip(1)
                .map(node -> new Place(
                        node.index,
                        node.name,
                        node.indexAmongNamesakes(),
                        tree.parentIndex(node.index),
                        node.owner == null ? PARENT : node.owner.index,
                        node.owner == null ? 0 : ownerRanks.getOrDefault(node.index, 0)))
                .toList();
    }

    static void check(List<Place> places, boolean[] alive) {
        if (places.isEmpty()) {
            return;
        }
        BitSet placed = new BitSet();
        int[] owners = new int[alive.length];
        for (Place place : places) {
            int entity = place.entity();
            Imaging.require(
                    entity >= 0 && entity < alive.length && alive[entity] && !placed.get(entity),
                    "the tree holds an entity that is not there");
            Imaging.require(isIn(placed, place.parent()), "an entity comes before its parent");
            placed.set(entity);
            owners[entity] = place.owner() == PARENT ? place.parent() : place.owner();
        }
        places.forEach(place -> Imaging.require(isIn(placed, owners[place.entity()]), "an owner is not there"));
        // Each entity is marked by the first walk upwards that passes it; a walk that meets its own mark is a cycle.
        int[] marks = new int[alive.length];
        for (int walk = 1; walk <= places.size(); walk++) {
            int at = places.get(walk - 1).entity();
            while (at != NOBODY && marks[at] == 0) {
                marks[at] = walk;
                at = owners[at];
            }
            Imaging.require(at == NOBODY || marks[at] != walk, "an entity owns itself");
        }
    }

    private static boolean isIn(BitSet placed, int entity) {
        return entity == NOBODY || (entity >= 0 && placed.get(entity));
    }

    static void put(Tree tree, List<Place> places) {
        tree.clear();
        for (Place place : places) {
            Node node = tree.node(place.entity());
            if (place.parent() != NOBODY) {
                node.moveTo(tree.node(place.parent()));
            }
        }
        places.stream()
                .filter(place -> place.name() != null)
                .sorted(Comparator.comparingInt(Place::nameRank))
                .forEach(place -> tree.node(place.entity()).rename(place.name()));
        places.stream()
                .filter(place -> place.owner() != PARENT)
                .sorted(Comparator.comparingInt(Place::ownerRank))
                .forEach(place -> tree.node(place.entity()).giveTo(tree.node(place.owner())));
    }
}
