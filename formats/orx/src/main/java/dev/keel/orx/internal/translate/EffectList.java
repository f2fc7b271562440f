package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.orx.internal.ini.Reads;
import dev.keel.orx.internal.ini.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An object's {@code FXList}, after the effects that its ancestors pass down. */
final class EffectList {
    /** Of effects on an object, and of slots in an effect. */
    private static final int MOST = 8;

    /** What the effects act on. */
    record Target(Look look, boolean hasDynamicBody, int sounds) {}

    private final Keys object;
    private final List<String> inherited;
    private final List<Keys> effects;

    EffectList(Keys object, List<String> inherited) {
        this.object = object;
        this.inherited = inherited;
        effects = atMost(
                Stream.concat(
                                object.sections("FXList").stream(),
                                inherited.stream().map(object::sibling))
                        .toList(),
                object,
                "FXList");
    }

    private static List<Keys> atMost(List<Keys> sections, Keys owner, String key) {
        if (sections.size() > MOST) {
            owner.remark(key, "only the first " + MOST + " of this " + key + " are used, as in Orx");
        }
        return sections.stream().limit(MOST).toList();
    }

    private static List<Keys> slotsOf(Keys effect) {
        return atMost(effect.sections("SlotList"), effect, "SlotList");
    }

    /** The effects that its children get too. */
    List<String> passedDown() {
        List<String> names = object.items("FXList");
        List<String> recursive = object.items("FXRecursiveList");
        Stream<String> own = IntStream.range(0, Math.min(names.size(), recursive.size()))
                .filter(i -> Reads.flag(recursive.get(i)).orElse(false))
                .mapToObj(names::get)
                .filter(object.source().ini()::has);
        return Stream.concat(own, inherited.stream()).limit(MOST).toList();
    }

    boolean changes(String type) {
        return effects.stream()
                .flatMap(effect -> slotsOf(effect).stream())
                .anyMatch(slot -> slot.word("Type").equals(type));
    }

    Optional<Node> node(Target target) {
        if (effects.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Fields()
                .put(
                        "playing",
                        IntStream.range(0, effects.size())
                                .mapToObj(i -> effect(i, target))
                                .toList())
                .put("speed", object.drawnAmount("FXFrequency"))
                .node());
    }

    private Node effect(int position, Target target) {
        Keys effect = effects.get(position);
        List<Keys> slots = slotsOf(effect);
        List<Node> tweens = IntStream.range(0, slots.size())
                .mapToObj(i -> new Slot(slots.get(i), target, "effect " + position + "." + i).node())
                .flatMap(Optional::stream)
                .toList();
        Optional<Span> delay =
                effect.items("Stagger").stream().skip(1).findFirst().flatMap(Reads::number);
        return new Fields()
                .put("name", effect.name())
                .put("timing", "orx")
                .put("tweens", tweens)
                .put("loop", effect.drawnFlag("Loop"))
                .putIf("stagger", effect.flag("Stagger", false))
                .put("delay", delay.map(Nodes::range))
                .putIf(
                        "shared",
                        !effect.flag("DoNotCache", false) && tweens.stream().anyMatch(Nodes::isRandom))
                .putIf("optional", true)
                .node();
    }
}
