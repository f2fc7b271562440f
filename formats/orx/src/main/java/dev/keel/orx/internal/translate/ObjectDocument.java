package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.orx.internal.ini.Span;
import dev.keel.orx.internal.ini.Spans;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A section as a prefab. */
final class ObjectDocument {
    /** Keel's one addition to Orx's keys: the Lua file that an object runs. */
    static final String SCRIPT = "KeelScript";

    private static final double OLDEST = 600;

    private final Source source;
    private final Variant variant;
    private final Keys object;
    private final Optional<AnimationSet> animations;
    private final List<Look> looks;
    private final Optional<Keys> camera;
    private final Box parent;

    ObjectDocument(Source source, Variant variant) {
        this.source = source;
        this.variant = variant;
        object = source.section(variant.section());
        animations = AnimationSet.of(object);
        looks = Look.choicesOf(object, animations.flatMap(AnimationSet::firstFrame));
        camera = object.sections("ParentCamera").stream().findFirst();
        parent = camera.map(Views::frustum)
                .orElseGet(() -> variant.parent().isEmpty() ? Box.NONE : boxOf(source.section(variant.parent())));
    }

    private static Box boxOf(Keys object) {
        return Look.choicesOf(object, AnimationSet.of(object).flatMap(AnimationSet::firstFrame))
                .get(0)
                .box();
    }

    Node.Mapping node() {
        source.census().refuseRingOfChildren(object.name());
        EffectList effects = new EffectList(object, variant.effects());
        List<String> passed = effects.passedDown();
        return new Fields()
                .put("name", object.name())
                .put(
                        "parent",
                        camera.map(Views::addressOf)
                                .map(address -> new Node.Text(address, object.locationOf("ParentCamera"))))
                .put("components", components(effects))
                .put(
                        "children",
                        object.sections("ChildList").stream()
                                .map(child -> new Fields()
                                        .put(
                                                "prefab",
                                                prefabOf(variant.making(object, child, passed), object, "ChildList"))
                                        .at(object.locationOf("ChildList")))
                                .toList())
                .at(object.location());
    }

    static Node.Text prefabOf(Variant made, Keys maker, String key) {
        return new Node.Text(made.file().path(), maker.locationOf(key));
    }

    private Fields components(EffectList effects) {
        Optional<Body> body = object.sections("Body").stream().findFirst().map(keys -> new Body(object, keys));
        boolean dynamic = body.filter(Body::isDynamic).isPresent();
        boolean resized = effects.changes("size");
        Fields components = new Fields()
                .put(
                        "Transform",
                        byLook(look -> Optional.of(placement(look).transform().node())))
                .put("Sprite", byLook(look -> appearance(look).sprite(resized)))
                .put("LiveTexture", byLook(look -> appearance(look).liveTexture()))
                .put("Text", byLook(look -> appearance(look).text()))
                .put("Parallax", appearance(looks.get(0)).parallax())
                .put("SpriteAnimator", animations.flatMap(AnimationSet::node))
                .put("RigidBody", body.flatMap(keys -> byLook(look -> keys.node(placement(look)))))
                .put("OnClock", Nodes.pick(object.items("Clock"), "clock", SceneDocument::onClock));
        if (!dynamic) {
            addMotion(components, effects.changes("speed"));
        }
        List<Node> sounds = SoundList.of(object);
        components
                .put("Sounds", new Fields().put("list", sounds))
                .put("Effects", byLook(look -> effects.node(new EffectList.Target(look, dynamic, sounds.size()))))
                .put(
                        "Spawner",
                        Nodes.pick(
                                object.choices("Spawner"),
                                "spawner",
                                choice -> choice.map(spawner -> new Spawner(spawner, object, variant).node(looks))));
        new LifeTime(object).addTo(components);
        return components
                .put("Age", new Fields().put("seconds", object.drawnNumber("Age", 0, OLDEST)))
                .put(
                        "Script",
                        new Fields()
                                .put(
                                        "file",
                                        object.first(SCRIPT)
                                                .map(file -> source.resources()
                                                        .path("Script", file, object.locationOf(SCRIPT)))));
    }

    private void addMotion(Fields components, boolean accelerated) {
        Optional<Node> velocity = Nodes.pick(object.vectors("Speed"), Nodes::vector);
        if (velocity.isPresent() || accelerated) {
            components.put(
                    "Motion",
                    new Fields()
                            .put("velocity", velocity)
                            .put("aimed", velocity.flatMap(unused -> object.drawnFlag("UseRelativeSpeed")))
                            .node());
        }
        components.put(
                "Spin",
                new Fields()
                        .put(
                                "rate",
                                Nodes.pick(
                                        object.numbers("AngularVelocity"),
                                        rate -> Nodes.vector(new Spans(Span.ZERO, Span.ZERO, rate)))));
    }

    private Optional<Node> byLook(Function<Look, Optional<Node>> component) {
        IdentityHashMap<Look, Optional<Node>> made = new IdentityHashMap<>();
        return Nodes.pick(looks, "look", look -> made.computeIfAbsent(look, component));
    }

    private Appearance appearance(Look look) {
        return new Appearance(object, look, variant.group());
    }

    private Placement placement(Look look) {
        return new Placement(object, look.box(), parent);
    }
}
