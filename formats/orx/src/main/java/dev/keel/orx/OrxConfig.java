package dev.keel.orx;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.World;
import dev.keel.ecs.WorldAware;
import dev.keel.orx.internal.ini.Ini;
import dev.keel.orx.internal.ini.Reads;
import dev.keel.orx.internal.ini.Span;
import dev.keel.orx.internal.ini.Spans;
import dev.keel.orx.internal.ini.Value;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import dev.keel.scene.Assets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Every key of an Orx game, its own among them. It is a singleton of each Orx scene, also after conversion. An object's
 * name is its section's.
 *
 * <p>Each read picks an item of a list, and a value of a range, from {@link World#random}. A key that is absent, or not of
 * the type, reads as 0, false, empty text or null.
 */
@Reflect
public final class OrxConfig implements WorldAware {
    /** The file that holds the sections. */
    public @Nullable Asset file;

    private transient @Nullable World world;

    OrxConfig() {}

    /** That of the world's scene, which must come from Orx. */
    public static OrxConfig of(World world) {
        return world.singleton(OrxConfig.class);
    }

    @Override
    public void joined(World owner) {
        world = owner;
    }

    /** The names of all sections, in the order of the text. */
    @Expose
    public List<String> sections() {
        return List.copyOf(all().keySet());
    }

    /** A section's keys, those that it inherits too. */
    @Expose
    public List<String> keys(String section) {
        return List.copyOf(all().getOrDefault(section, Map.of()).keySet());
    }

    /** Whether the key has a value. */
    @Expose
    public boolean has(String section, String key) {
        return !items(section, key).isEmpty();
    }

    /** Every item of a key, as text. A command is given as it was written. */
    @Expose
    public List<String> list(String section, String key) {
        return items(section, key).stream().map(Value::textOf).toList();
    }

    /** An item as it was written; a range is not drawn. */
    @Expose
    public String text(String section, String key) {
        return pick(section, key).map(Value::textOf).orElse("");
    }

    /** A whole number, in decimal, hexadecimal, octal or binary. */
    @Expose
    public long integer(String section, String key) {
        return pick(section, key)
                .flatMap(Reads::integer)
                .map(span -> span.drawWhole(world().random()))
                .orElse(0L);
    }

    /** A number. */
    @Expose
    public float number(String section, String key) {
        return pick(section, key).flatMap(Reads::number).map(this::draw).orElse(0f);
    }

    /** True for {@code true}, and for a whole number other than 0. */
    @Expose
    public boolean flag(String section, String key) {
        return pick(section, key).flatMap(Reads::flag).orElse(false);
    }

    /** Two or three numbers in brackets. */
    @Expose
    public @Nullable Vector3f vector(String section, String key) {
        return pick(section, key).flatMap(Reads::vector).map(this::draw).orElse(null);
    }

    /** A vector or a colour's name, as red, green and blue from 0 to 255. */
    @Expose
    public @Nullable Vector3f color(String section, String key) {
        return pick(section, key)
                .flatMap(item -> Reads.color(item, name -> pick(Reads.COLORS, name), UnaryOperator.identity()))
                .map(this::draw)
                .orElse(null);
    }

    private float draw(Span span) {
        return span.draw(world().random());
    }

    private Vector3f draw(Spans vector) {
        return new Vector3f(draw(vector.x()), draw(vector.y()), draw(vector.z()));
    }

    private Optional<String> pick(String section, String key) {
        List<String> items = items(section, key);
        return items.size() > 1
                ? Optional.of(items.get(world().random().nextInt(items.size())))
                : items.stream().findFirst();
    }

    private List<String> items(String section, String key) {
        List<String> own = all().getOrDefault(section, Map.of()).get(key);
        return own != null ? own : Ini.builtIn(section, key);
    }

    private Map<String, Map<String, List<String>>> all() {
        return file == null ? Map.of() : Assets.of(world()).get(file, OrxSections.class).sections;
    }

    private World world() {
        return requireNonNull(world, "this config is of no world");
    }
}
