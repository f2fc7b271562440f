package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.orx.internal.ini.Reads;
import dev.keel.reflect.Problem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An object's {@code AnimationSet}, in either of Orx's forms: a graph from {@code StartAnim}, or lists of sections. */
final class AnimationSet {
    private static final Pattern LINK = Pattern.compile("([.!+\\- \\t]*+)(.+)");
    private static final String LINKS = "->";
    private static final int MOST_ANIMATIONS = 1000;
    private static final int MOST_SETS = 64;

    /** Orx's priorities go from 0 to 15, and Keel's count from the usual one. */
    private static final int USUAL_PRIORITY = 8;

    private static final int HIGHEST_PRIORITY = 15;

    private record Link(String to, boolean immediate, boolean clearsTarget, int priority) {}

    private record Clip(List<Frame> frames, boolean loops, List<Link> links) {}

    private final Keys object;
    private final Keys set;

    /** The first is the one to start with. */
    private final Map<String, Clip> clips = new LinkedHashMap<>();

    private AnimationSet(Keys object, Keys set) {
        this.object = object;
        this.set = set;
        if (set.has("AnimationList")) {
            readLists();
        } else {
            readGraph();
        }
    }

    /** Equally likely choices. */
    static List<Optional<AnimationSet>> choicesOf(Keys object) {
        return object.choices("AnimationSet").stream()
                .limit(MOST_SETS)
                .map(choice -> choice.map(set -> new AnimationSet(object, set)))
                .toList();
    }

    private void readGraph() {
        Deque<String> waiting = new ArrayDeque<>(set.items(set.has("StartAnim") ? "StartAnim" : "StartAnimList"));
        Set<String> seen = new HashSet<>(Set.of(""));
        while (!waiting.isEmpty() && seen.size() <= MOST_ANIMATIONS) {
            String name = waiting.remove();
            if (seen.add(name)) {
                List<Link> links = set.items(name + LINKS).stream()
                        .map(LINK::matcher)
                        .filter(Matcher::matches)
                        .map(AnimationSet::link)
                        .toList();
                links.forEach(link -> waiting.add(link.to()));
                if (!set.word(name).equals("empty")) {
                    add(name, new Clip(new Animation(set, name).frames(), !set.has(name + LINKS), links));
                }
            }
        }
    }

    private static Link link(Matcher item) {
        String marks = item.group(1);
        int priority = marks.contains("+") ? HIGHEST_PRIORITY : marks.contains("-") ? 0 : USUAL_PRIORITY;
        return new Link(item.group(2), marks.contains("."), marks.contains("!"), priority);
    }

    private void readLists() {
        Map<String, List<Link>> links = set.sections("LinkList").stream()
                .collect(Collectors.groupingBy(
                        link -> link.first("Source").orElse(""),
                        Collectors.mapping(
                                link -> new Link(
                                        link.first("Destination").orElse(""),
                                        link.word("Property").contains("immediate"),
                                        link.word("Property").contains("cleartarget"),
                                        (int) Math.max(
                                                0,
                                                Math.min(link.number("Priority", USUAL_PRIORITY), HIGHEST_PRIORITY))),
                                Collectors.toList())));
        for (Keys animation :
                set.sections("AnimationList").stream().limit(MOST_ANIMATIONS).toList()) {
            List<Frame> frames = new ArrayList<>();
            for (int number = 1; animation.has("KeyData" + number); number++) {
                double seconds = animation.number("KeyDuration" + number, animation.number("DefaultKeyDuration", 0));
                animation.sections("KeyData" + number).stream()
                        .findFirst()
                        .flatMap(graphic ->
                                graphic.first("Texture").map(texture -> Frame.of(graphic, texture, seconds, List.of())))
                        .ifPresent(frames::add);
            }
            add(animation.name(), new Clip(frames, false, links.getOrDefault(animation.name(), List.of())));
        }
    }

    private void add(String name, Clip clip) {
        if (clip.frames().stream().anyMatch(frame -> frame.seconds() > 0)) {
            clips.put(name, clip);
        } else if (set.has("Text") || set.sibling(name).has("Text")) {
            set.remark(name, "Keel does not act on the animation '" + name + "': it animates pictures, not text");
        } else {
            set.source()
                    .warnings()
                    .accept(Problem.warning("the animation '" + name + "' of [" + set.name() + "] has no frames")
                            .at(set.locationOf(name))
                            .withFix("give it a KeyDuration, and a Texture that is there"));
        }
    }

    Optional<Frame> firstFrame() {
        return clips.values().stream().findFirst().map(clip -> clip.frames().get(0));
    }

    Optional<Node> node() {
        Fields all = new Fields();
        clips.forEach((name, clip) -> all.put(name, clipNode(clip)));
        return all.ifAny()
                .map(node -> new Fields()
                        .put("clips", node)
                        .put("speed", object.drawnAmount("AnimationFrequency").or(() -> set.drawnAmount("Frequency")))
                        .node());
    }

    private Node clipNode(Clip clip) {
        long shown = clip.frames().stream().filter(frame -> frame.seconds() > 0).count();
        List<Node> frames = new ArrayList<>();
        List<Node> events = new ArrayList<>();
        for (Frame frame : clip.frames()) {
            if (!frame.event().isEmpty()) {
                events.add(new Fields()
                        .put("frame", (double) Math.min(frames.size(), shown - 1))
                        .put("name", frame.event().get(0))
                        .put(
                                "value",
                                frame.event().stream()
                                        .skip(1)
                                        .findFirst()
                                        .flatMap(Reads::number)
                                        .map(Nodes::range))
                        .node());
            }
            if (frame.seconds() > 0) {
                frames.add(frame.node(!object.has("Flip")));
            }
        }
        return new Fields()
                .put("frames", frames)
                .put("loop", Nodes.flag(clip.loops()))
                .put(
                        "links",
                        clip.links().stream()
                                .filter(link -> clips.containsKey(link.to()))
                                .map(link -> new Fields()
                                        .put("to", link.to())
                                        .putIf("immediate", link.immediate())
                                        .putIf("clearsTarget", link.clearsTarget())
                                        .put("priority", link.priority() - USUAL_PRIORITY)
                                        .node())
                                .toList())
                .put("events", events)
                .node();
    }
}
