package dev.keel.orx.internal.translate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the frames of one animation of a set: cells of a sheet, or numbered files. */
final class Animation {
    private static final int MOST_FRAMES = 10_000;
    private static final int MOST_DIGITS = 20;

    private final String name;
    private final String prefix;
    private final int digits;
    private final Keys animation;

    /** Above 0, the most frames; 0, as many as have sections; below, as many as fit. */
    private final int wanted;

    /** Of its numbered files; empty for a sheet. */
    private final String extension;

    /** @param key the set's key for it, whose value may give another name, and a count or an extension */
    Animation(Keys set, String key) {
        List<String> items = set.items(key);
        String last = items.isEmpty() ? "-1" : items.get(items.size() - 1);
        boolean counted = last.matches("[-+]?\\d{1,9}");
        boolean renamed = items.size() > (counted ? 1 : 0) && !items.get(0).isEmpty();
        name = renamed ? items.get(0) : key;
        wanted = counted ? Integer.parseInt(last) : -1;
        extension = !counted && items.size() > 1 ? "." + last : "";
        prefix = set.first("Prefix").orElse("");
        digits = (int) Math.max(0, Math.min(set.number("Digits", 0), MOST_DIGITS));
        animation = set.sibling(prefix + name).withAncestor(prefix + name, name).withAncestor(name, set.name());
    }

    List<Frame> frames() {
        return extension.isEmpty() ? cells() : files();
    }

    private int most() {
        return wanted > 0 ? Math.min(wanted, MOST_FRAMES) : MOST_FRAMES;
    }

    private String numbered(int number) {
        String written = Integer.toString(number);
        return name + "0".repeat(Math.max(0, digits - written.length())) + written + extension;
    }

    /** A frame's own keys, without its animation's. */
    private Keys own(int number) {
        String plain = numbered(number);
        return animation.source().section(prefix + plain).withAncestor(prefix + plain, plain);
    }

    private Keys inherited(int number) {
        String plain = numbered(number);
        return animation
                .sibling(prefix + plain)
                .withAncestor(prefix + plain, plain)
                .withAncestor(plain, animation.name());
    }

    private List<Frame> files() {
        List<Frame> frames = new ArrayList<>();
        for (int number = 1, index = 1; number <= most(); number++, index++) {
            Keys keys = inherited(number);
            index = (int) own(number).number("FrameIndex", index);
            String texture = own(number).first("Texture").orElse(prefix + numbered(index));
            if (keys.source().resources().find("Texture", texture).isEmpty()) {
                break;
            }
            frames.add(Frame.of(keys, texture, keys.number("KeyDuration", 0), keys.items("KeyEvent")));
        }
        return frames;
    }

    private List<Frame> cells() {
        Frame whole = Frame.of(animation, textureOf(animation), 0, List.of());
        Point cell = animation
                .point("FrameSize")
                .or(() -> animation.point("FrameGrid").filter(Point::hasArea).map(whole.size()::over))
                .filter(Point::hasArea)
                .orElse(whole.size());
        Sheet sheet = new Sheet(whole.origin(), whole.size(), animation.items("Direction"));
        List<Frame> frames = new ArrayList<>();
        for (int number = 1; number <= most(); number++) {
            Keys own = own(number);
            Keys keys = inherited(number);
            boolean hasSection = own.exists() || own.sibling(numbered(number)).exists();
            Point size = own.point("TextureSize").orElse(cell);
            if (own.has("FrameIndex")) {
                sheet.moveTo((int) own.number("FrameIndex", 1) - 1, size);
            }
            own.point("TextureOrigin").ifPresent(corner -> sheet.moveTo(corner, size));
            // A frame with a picture or a place of its own need not be on the sheet.
            boolean apart = own.has("TextureOrigin") || (own.has("Texture") && !size.hasArea());
            Optional<Point> corner = sheet.take(size)
                    .or(() -> own.point("TextureOrigin")
                            .or(() -> Optional.of(Point.ZERO).filter(unused -> apart)));
            String texture = textureOf(keys);
            if ((wanted == 0 && !hasSection) || corner.isEmpty() || texture.isEmpty()) {
                break;
            }
            frames.add(new Frame(
                    keys, texture, corner.get(), size, keys.number("KeyDuration", 0), keys.items("KeyEvent")));
        }
        return frames;
    }

    private static String textureOf(Keys graphic) {
        return graphic.localised(graphic.first("Texture").orElse(""), "Texture");
    }
}
