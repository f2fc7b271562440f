package dev.keel.orx.internal.translate;

import dev.keel.scene.Asset;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A section with what it takes from the object that makes it. Its file's name says all of that, so a saved game can name
 * it: {@code prefabs/Label@group=HUD@in=Button.prefab.json}.
 *
 * @param group its maker's; empty if that is the default one, or it has its own
 * @param parent the section whose size it goes by; empty if it goes by none
 * @param effects those that an ancestor passes down
 */
record Variant(String section, String group, String parent, List<String> effects) {
    private static final Pattern FILE = Pattern.compile("prefabs/([^/]*)\\.prefab\\.json");
    private static final String GROUP = "group=";
    private static final String PARENT = "in=";
    private static final String EFFECT = "fx=";

    static Variant plain(String section) {
        return new Variant(section, "", "", List.of());
    }

    /** Empty unless {@link #file} gives this very path. */
    static Optional<Variant> of(Asset file) {
        Matcher name = FILE.matcher(file.path());
        if (!name.matches()) {
            return Optional.empty();
        }
        List<String> pieces =
                Stream.of(name.group(1).split("@", -1)).map(Variant::decode).toList();
        Function<String, List<String>> values = prefix -> pieces.stream()
                .skip(1)
                .filter(piece -> piece.startsWith(prefix))
                .map(piece -> piece.substring(prefix.length()))
                .toList();
        return Optional.of(new Variant(
                        pieces.get(0),
                        String.join("", values.apply(GROUP)),
                        String.join("", values.apply(PARENT)),
                        values.apply(EFFECT)))
                .filter(variant -> variant.file().equals(file));
    }

    /** The reverse of {@link Asset#portable}. */
    static String decode(String portable) {
        try {
            return URLDecoder.decode(portable, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            return portable;
        }
    }

    Asset file() {
        String marks = mark(GROUP, group)
                + mark(PARENT, parent)
                + effects.stream().map(effect -> mark(EFFECT, effect)).collect(Collectors.joining());
        return new Asset("prefabs/" + Asset.portable(section) + marks + ".prefab.json");
    }

    private static String mark(String prefix, String value) {
        return value.isEmpty() ? "" : "@" + prefix + Asset.portable(value);
    }

    /** An object that this one makes. */
    Variant making(Keys self, Keys made, boolean attached, List<String> passedEffects) {
        return new Variant(
                made.name(),
                made.first("Group").isPresent() ? "" : self.first("Group").orElse(group),
                attached && Placement.goesByParent(made) ? section : "",
                passedEffects);
    }
}
