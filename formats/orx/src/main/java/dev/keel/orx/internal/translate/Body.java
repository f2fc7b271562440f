package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.orx.internal.ini.Reads;
import dev.keel.orx.internal.ini.Span;
import dev.keel.orx.internal.ini.Spans;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** An object's {@code Body}. Keel's bodies have one material and one set of layers, which its parts share. */
record Body(Keys object, Keys body) {
    private static final double LIGHTEST = 1e-6;
    private static final double HEAVIEST = 1e9;
    private static final double MOST_GRAVITY = 1000;
    private static final int ALL_FLAGS = 0xFFFF;
    private static final int FLAG_COUNT = 16;

    static double metresPerPixel(Source source) {
        double ratio = source.section("Physics").number("DimensionRatio", 0);
        return ratio > 0 ? Math.max(1e-6, Math.min(ratio, 1e6)) : 0.01;
    }

    static Point gravity(Source source) {
        return source.section("Physics").point("Gravity").orElse(Point.ZERO);
    }

    boolean isDynamic() {
        return body.flag("Dynamic", false);
    }

    Optional<Node> node(Placement placement) {
        List<Keys> all = body.sections("PartList");
        List<Keys> solid =
                all.stream().filter(part -> part.flag("Solid", false)).toList();
        List<Keys> parts = solid.isEmpty() ? all : solid;
        if (parts.size() < all.size()) {
            body.remark("PartList", "Keel leaves out the parts that are not Solid of a body that also has solid ones");
        }
        double metres = metresPerPixel(body.source());
        List<BodyPart> shapes = parts.stream()
                .map(part -> new BodyPart(part, placement.own(), 0.5 / metres))
                .toList();
        List<Node> nodes =
                shapes.stream().flatMap(shape -> shape.shapes().stream()).toList();
        if (nodes.isEmpty()) {
            body.remark("PartList", "the body of [" + object.name() + "] has no part with a size, so it meets nothing");
            return isDynamic() ? Optional.of(ghost(placement, metres)) : Optional.empty();
        }
        Keys first = parts.get(0);
        for (String key : List.of("Friction", "Restitution", "SelfFlags", "CheckMask")) {
            if (parts.stream().anyMatch(part -> !part.items(key).equals(first.items(key)))) {
                body.remark("PartList", "these parts differ in " + key + ", and in Keel all of a body's share one");
            }
        }
        Fields fields = new Fields()
                .put("type", isDynamic() ? "dynamic" : body.flag("AllowMoving", true) ? "kinematic" : "static")
                .put("shapes", nodes)
                .putIf("trigger", solid.isEmpty())
                .put("friction", first.drawnNumber("Friction", 0, 1000).orElse(Nodes.number(0)))
                .put("bounce", first.drawnNumber("Restitution", 0, 1))
                .put("layers", flags(parts, "SelfFlags"))
                .put("collidesWith", flags(parts, "CheckMask"));
        if (isDynamic()) {
            Point scale = placement.typicalScale().times(metres);
            double mass =
                    shapes.stream().mapToDouble(BodyPart::densityTimesArea).sum() * Math.abs(scale.x() * scale.y());
            putDynamics(fields, body.number("Mass", 0) > 0 ? body.number("Mass", 0) : mass > 0 ? mass : 1, placement);
        }
        return Optional.of(fields.at(body.location()));
    }

    /** It still falls, which in Keel takes a shape. */
    private Node ghost(Placement placement, double metres) {
        Fields fields = new Fields()
                .put("type", "dynamic")
                .put("shapes", List.of(BodyPart.ball(Point.ZERO, 0.1 / metres)))
                .put("layers", 0)
                .put("collidesWith", 0);
        putDynamics(fields, 1, placement);
        return fields.node();
    }

    private void putDynamics(Fields fields, double mass, Placement placement) {
        fields.put("mass", Math.max(LIGHTEST, Math.min(mass, HEAVIEST)))
                .put("linearDamping", body.drawnAmount("LinearDamping").orElse(Nodes.number(0)))
                .put("angularDamping", body.drawnAmount("AngularDamping").orElse(Nodes.number(0)))
                .put("gravityScale", body.point("CustomGravity").map(this::gravityScale))
                .put("continuous", body.drawnFlag("HighSpeed"))
                .put("canSleep", body.drawnFlag("AllowSleep"))
                .put("locks", new Fields().putIf("rotationZ", body.flag("FixedRotation", false)))
                .put("velocity", Nodes.pick(object.vectors("Speed"), speed -> velocity(speed, placement)))
                .put("angularVelocity", Nodes.pick(object.numbers("AngularVelocity"), Body::inRadians));
    }

    private static Node inRadians(Span degrees) {
        return Nodes.aboutZ(degrees.times(Math.PI / 180));
    }

    private Node velocity(Spans speed, Placement placement) {
        if (!object.flag("UseRelativeSpeed", false)) {
            return Nodes.vector(speed.times(1, 1, 0));
        }
        if (!speed.isFixed()
                || object.drawnNumber("Rotation").filter(Nodes::isRandom).isPresent()) {
            object.remark("UseRelativeSpeed", "Keel aims a dynamic body by the middle of its Speed and Rotation");
        }
        Point aimed = Point.middleOf(speed).turned(object.typical("Rotation")).times(placement.typicalScale());
        return Nodes.numbers(aimed.x(), aimed.y(), 0);
    }

    private Node gravityScale(Point own) {
        Point world = gravity(body.source());
        double square = world.x() * world.x() + world.y() * world.y();
        double share = square == 0 ? 0 : (own.x() * world.x() + own.y() * world.y()) / square;
        Point rest = own.minus(world.times(share));
        if (Math.hypot(rest.x(), rest.y()) > 1e-3) {
            body.remark(
                    "CustomGravity", "Keel acts only on the part of CustomGravity that is along the world's Gravity");
        }
        return Nodes.number(Math.max(-MOST_GRAVITY, Math.min(share, MOST_GRAVITY)));
    }

    private int flags(List<Keys> parts, String key) {
        int all = 0;
        for (Keys part : parts) {
            int own = 0;
            for (String item : part.items(key)) {
                own = item.startsWith("-")
                        ? own & ~flag(item.substring(1).strip(), part, key)
                        : own | flag(item, part, key);
            }
            all |= own;
        }
        return all & ALL_FLAGS;
    }

    /** A number, or a name, which gets the next free bit. */
    private int flag(String item, Keys part, String key) {
        Optional<Span> number = Reads.integer(item);
        if (number.isPresent() || isBuiltIn(item)) {
            return number.map(span -> (int) (long) span.low()).orElse(item.equalsIgnoreCase("all") ? ALL_FLAGS : 0);
        }
        int bit = Stream.of("CollisionFlagList", "SelfFlags", "CheckMask")
                .flatMap(list -> body.source().census().itemsOf(list).stream())
                .map(name -> name.replaceFirst("^-\\s*", "").toLowerCase(Locale.ROOT))
                .filter(name -> Reads.integer(name).isEmpty() && !isBuiltIn(name))
                .distinct()
                .limit(FLAG_COUNT)
                .toList()
                .indexOf(item.toLowerCase(Locale.ROOT));
        if (bit < 0) {
            part.remark(key, "'" + item + "' is ignored: Orx has only " + FLAG_COUNT + " collision flags");
        }
        return bit < 0 ? 0 : 1 << bit;
    }

    private static boolean isBuiltIn(String flag) {
        return flag.isEmpty() || flag.equalsIgnoreCase("all") || flag.equalsIgnoreCase("none");
    }
}
