package dev.keel.scene;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Which object of a file's new version is which of its old one. An id decides; then, among the children of one object,
 * the same name and content; the same name; and last the same content.
 */
final class Pairing {
    private final Map<BakedObject, BakedObject> formers = new HashMap<>();
    private final Set<BakedObject> continued = new HashSet<>();
    private final Map<BakedObject, String> contents = new HashMap<>();

    Pairing(Blueprint before, Blueprint after) {
        pair(before.top, after.top);
        Map<String, BakedObject> ids = before.byId();
        after.byId().forEach((id, item) -> Optional.ofNullable(ids.get(id)).ifPresent(former -> pair(former, item)));
        if (after.isPrefab()) {
            pair(before.items.get(0), after.items.get(0));
        }
        pairChildren(after.top);
        after.items.forEach(this::pairChildren);
    }

    /** Null for an object that is new. */
    @Nullable
    BakedObject formerOf(@Nullable BakedObject item) {
        return formers.get(item);
    }

    boolean isContinued(BakedObject former) {
        return continued.contains(former);
    }

    private void pair(BakedObject former, BakedObject item) {
        if (!formers.containsKey(item) && continued.add(former)) {
            formers.put(item, former);
        }
    }

    private void pairChildren(BakedObject parent) {
        BakedObject former = formers.get(parent);
        if (former == null || parent.children.isEmpty()) {
            return;
        }
        pairBy(item -> Arrays.asList(item.traits.name(), contentOf(item)), former, parent);
        pairBy(item -> Optional.ofNullable(item.traits.name()), former, parent);
        pairBy(this::contentOf, former, parent);
    }

    private void pairBy(Function<BakedObject, Object> key, BakedObject former, BakedObject parent) {
        Map<Object, Deque<BakedObject>> waiting = new HashMap<>();
        for (BakedObject child : unpaired(former)) {
            waiting.computeIfAbsent(key.apply(child), unused -> new ArrayDeque<>())
                    .add(child);
        }
        for (BakedObject child : unpaired(parent)) {
            Deque<BakedObject> alike = waiting.get(key.apply(child));
            if (alike != null && !alike.isEmpty()) {
                pair(alike.remove(), child);
            }
        }
    }

    private List<BakedObject> unpaired(BakedObject parent) {
        return parent.children.stream()
                .filter(child -> !child.gone && !formers.containsKey(child) && !continued.contains(child))
                .toList();
    }

    private String contentOf(BakedObject item) {
        return contents.computeIfAbsent(
                item,
                unused -> item.plans.stream()
                        .map(part -> part.plan().name() + part.text())
                        .collect(joining()));
    }
}
