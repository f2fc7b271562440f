package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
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
    private final List<Look> looks;
    private final Optional<Keys> camera;
    private final Optional<Box> parent;

    ObjectDocument(Source source, Variant variant) {
        this.source = source;
        this.variant = variant;
        object = source.section(variant.section());
        looks = Look.choicesOf(object);
        camera = object.section("ParentCamera");
        parent = camera.map(Views::frustum)
                .or(() -> Optional.of(variant.parent())
                        .filter(name -> !name.isEmpty())
                        .map(name -> Look.choicesOf(source.section(name)).get(0).box()));
    }

    Node.Mapping node() {
        source.census().refuseRingOfChildren(object.name());
        EffectList effects = new EffectList(object, variant.effects());
        Optional<Node> follows =
                camera.map(keys -> new Node.Text(Views.addressOf(keys), object.locationOf("ParentCamera")));
        return new Fields()
                .put("name", object.name())
                .put("parent", follows)
                .put("components", components(effects).placing(object.location()))
                .put("children", children(effects.passedDown()))
                .at(object.location());
    }

    private List<Node.Mapping> children(List<String> passedEffects) {
        return object.sections("ChildList").stream()
                .map(child -> prefabOf(variant.making(object, child, true, passedEffects), object, "ChildList"))
                .map(prefab -> new Fields().put("prefab", prefab).at(prefab.location()))
                .toList();
    }

    static Node.Text prefabOf(Variant made, Keys maker, String key) {
        return new Node.Text(made.file().path(), maker.locationOf(key));
    }

    private Fields components(EffectList effects) {
        Optional<Body> body = object.section("Body").map(keys -> new Body(object, keys));
        boolean dynamic = body.filter(Body::isDynamic).isPresent();
        boolean resized = effects.changes("size");
        Fields components = new Fields()
                .put("Transform", byLook(look -> placement(look).transform().always()))
                .put("IgnoreParent", Ignoring.of(object))
                .put("Sprite", byLook(look -> appearance(look).sprite(resized)))
                .put("LiveTexture", byLook(look -> appearance(look).liveTexture()))
                .put("Text", byLook(look -> appearance(look).text()))
                .put("Parallax", appearance(looks.get(0)).parallax())
                .put("SpriteAnimator", byLook(look -> look.animations().flatMap(AnimationSet::node)))
                .put("RigidBody", body.flatMap(keys -> byLook(look -> keys.node(placement(look)))))
                .put("OnClock", Nodes.pick(object.items("Clock"), "clock", SceneDocument::onClock));
        if (!dynamic) {
            components.put("Motion", motion(effects.changes("speed"))).put("Spin", spin());
        }
        List<Node> sounds = SoundList.of(object);
        components
                .put("Sounds", new Fields().put("list", sounds))
                .put("Effects", byLook(look -> effects.node(new EffectList.Target(look, dynamic, sounds.size()))))
                .put("Spawner", Nodes.pick(object.choices("Spawner"), "spawner", choice -> choice.map(this::spawner)));
        new LifeTime(object).addTo(components);
        return components
                .put("Age", new Fields().put("seconds", object.drawnNumber("Age", 0, OLDEST)))
                .put("Script", new Fields().put("file", object.first(SCRIPT).map(this::script)));
    }

    private Optional<Node> motion(boolean accelerated) {
        Optional<Node> velocity = Nodes.pick(object.vectors("Speed"), Nodes::vector);
        Fields motion = new Fields()
                .put("velocity", velocity)
                .put("aimed", velocity.flatMap(unused -> object.drawnFlag("UseRelativeSpeed")));
        return accelerated ? motion.always() : motion.ifAny();
    }

    private Fields spin() {
        return new Fields().put("rate", Nodes.pick(object.numbers("AngularVelocity"), Nodes::aboutZ));
    }

    private Node spawner(Keys spawner) {
        return new Spawner(spawner, object, variant).node(looks);
    }

    private Node script(String file) {
        return source.resources().path("Script", file, object.locationOf(SCRIPT));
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
