package dev.keel.gameplay.sprites;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses the link by which a clip is left. */
final class ClipRoutes {
    private ClipRoutes() {}

    /** The link of the highest priority, or null if none leads to a clip. */
    static @Nullable SpriteLink favourite(Map<String, SpriteClip> clips, String from) {
        SpriteLink best = null;
        for (SpriteLink link : linksOf(clips, from)) {
            if (best == null || link.priority > best.priority) {
                best = link;
            }
        }
        return best;
    }

    /** The first link of a shortest way to the target, or null if there is no way. */
    static @Nullable SpriteLink towards(Map<String, SpriteClip> clips, String from, String target) {
        List<SpriteLink> firsts = linksOf(clips, from);
        firsts.sort(Comparator.comparingInt((SpriteLink link) -> link.priority).reversed());
        record Way(SpriteLink first, String end) {}
        Deque<Way> ways = new ArrayDeque<>();
        firsts.forEach(link -> ways.add(new Way(link, link.to)));
        Set<String> passed = new HashSet<>();
        while (!ways.isEmpty()) {
            Way way = ways.remove();
            if (way.end().equals(target)) {
                return way.first();
            }
            if (passed.add(way.end())) {
                linksOf(clips, way.end()).forEach(link -> ways.add(new Way(way.first(), link.to)));
            }
        }
        return null;
    }

    private static List<SpriteLink> linksOf(Map<String, SpriteClip> clips, String name) {
        List<SpriteLink> links = new ArrayList<>();
        SpriteClip clip = clips.get(name);
        if (clip != null) {
            if (clip.loop) {
                links.add(new SpriteLink(name));
            }
            for (SpriteLink link : clip.links) {
                if (clips.containsKey(link.to)) {
                    links.add(link);
                }
            }
        }
        return links;
    }
}
