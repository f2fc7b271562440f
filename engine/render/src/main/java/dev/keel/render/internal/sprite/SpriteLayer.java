package dev.keel.render.internal.sprite;

import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.World;
import dev.keel.gameplay.input.Screen;
import dev.keel.gameplay.screen.LiveTexture;
import dev.keel.gameplay.screen.OnScreen;
import dev.keel.gameplay.sprites.Billboard;
import dev.keel.gameplay.sprites.Parallax;
import dev.keel.gameplay.sprites.Sprite;
import dev.keel.gameplay.sprites.SpriteShader;
import dev.keel.gameplay.sprites.Text;
import dev.keel.render.internal.frame.Frame;
import dev.keel.render.internal.frame.FrameView;
import dev.keel.render.internal.frame.Layer;
import dev.keel.render.internal.frame.Mirror;
import dev.keel.render.internal.frame.Pass;
import dev.keel.render.internal.frame.Probe;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.frame.Sight;
import dev.keel.render.internal.gl.Size;
import dev.keel.scene.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Mirrors a world's sprites, texts and particles, and draws them in each view and over the window. */
@SuppressWarnings("serial") // The bodies of loops are never serialised.
public final class SpriteLayer implements Layer {
    private static final Vector3fc INTO_THE_SCREEN = new Vector3f(0, 0, -1);

    private final RenderContext context;
    private final World world;
    private final Composer composer;
    private final Mistakes mistakes;
    private final Sprays sprays;
    private final QuadShader shader;
    private final Mirror<Item> sprites;
    private final Mirror<Item> texts;

    /** The parts that change how a sprite or text is drawn. */
    private final List<Mirror<Entity>> modifiers = new ArrayList<>();

    private final Mirror<Entity> live;
    private final Map<Entity, Mount> mounts = new HashMap<>();

    /** Objects to compose again though their sprite or text may be unchanged, such as those that wait for a file. */
    private final Set<Entity> due = new LinkedHashSet<>();

    /** One list for each view of the last frame, in the order in which they were drawn. */
    private final List<DrawList> lists = new ArrayList<>();

    private final DrawList overlay;
    private int listsUsed;
    private int labels;
    private long frames;

    public SpriteLayer(RenderContext context) {
        this.context = context;
        world = context.world;
        composer = new Composer(context);
        mistakes = new Mistakes(world);
        sprays = new Sprays(
                context, composer, entity -> new Item(composer.quads, false, Arrival.of(world, entity, frames)));
        shader = new QuadShader(context, composer.quads);
        overlay = new DrawList(context.gpu, composer.onScreen);
        sprites = new Mirror<>(
                world, Sprite.class, entity -> new Item(composer.quads, false, Arrival.of(world, entity, frames)));
        texts = new Mirror<>(
                world, Text.class, entity -> new Item(composer.quads, true, Arrival.of(world, entity, frames)));
        live = new Mirror<>(world, LiveTexture.class, entity -> entity);
        modifiers.add(live);
        for (Class<?> part : List.of(OnScreen.class, Parallax.class, Billboard.class, SpriteShader.class)) {
            modifiers.add(new Mirror<>(world, part, entity -> entity));
        }
    }

    /** Writing over the window that belongs to no object, for another layer's use. */
    public Label newLabel() {
        return new Label(composer, labels++);
    }

    @Override
    public void sync(Frame frame) {
        shader.beginFrame(down(), frame.timeOn(world.clock()));
        frames++;
        composer.sheets.beginFrame();
        while (lists.size() > listsUsed) {
            lists.remove(lists.size() - 1).close();
        }
        listsUsed = 0;

        for (Mirror<Entity> modifier : modifiers) {
            modifier.changed().forEach((Entity entity) -> remount(modifier.obtain(entity)));
            modifier.dropGone(this::remount);
        }
        // A viewport's texture may be another in any frame.
        due.addAll(live.values());
        List<Entity> again = new ArrayList<>(due);
        due.clear();
        sprites.changed().forEach((Entity entity, @In Sprite sprite) -> show(entity, sprite));
        texts.changed().forEach((Entity entity, @In Text text) -> show(entity, text));
        sprites.dropGone(Item::hide);
        texts.dropGone(Item::hide);
        again.forEach(this::showAgain);
        sprays.sync(frame.alpha());
        if (!sprites.values().isEmpty() || !texts.values().isEmpty()) {
            for (Entity entity : context.poses.moved()) {
                place(entity, sprites.get(entity));
                place(entity, texts.get(entity));
            }
        }
    }

    private void remount(Entity entity) {
        Mount mount = world.isAlive(entity) && world.isEnabled(entity) ? Mount.of(world, entity) : Mount.PLAIN;
        if (mount.equals(Mount.PLAIN)) {
            mounts.remove(entity);
        } else {
            mounts.put(entity, mount);
        }
        due.add(entity);
    }

    private void showAgain(Entity entity) {
        Item sprite = sprites.get(entity);
        if (sprite != null) {
            sprite.isUnplaced = true;
            show(entity, world.read(entity, Sprite.class));
        }
        Item text = texts.get(entity);
        if (text != null) {
            text.isUnplaced = true;
            show(entity, world.read(entity, Text.class));
        }
    }

    private void show(Entity entity, Sprite sprite) {
        Item item = sprites.obtain(entity);
        Sheet sheet = live.get(entity) == null
                ? composer.sheets.of(sprite.texture, sprite.blend)
                : composer.sheets.live(world.read(entity, LiveTexture.class).viewport);
        if (sheet == null) {
            due.add(entity);
            return;
        }
        if (!composer.compose(item, sprite, sheet, mountOf(entity))) {
            if (sheet.kind() != Sheet.Kind.PLACEHOLDER) {
                mistakes.regionOutside(entity, sprite, sheet);
            } else if (live.get(entity) != null) {
                mistakes.noLiveTexture(entity);
            }
        }
        if (item.isUnplaced) {
            place(entity, item);
        }
    }

    private void show(Entity entity, Text text) {
        Item item = texts.obtain(entity);
        if (text.bitmapFont != null && text.bitmapFont.texture == null) {
            mistakes.noLetters(entity);
        }
        if (!composer.compose(item, text, mountOf(entity))) {
            due.add(entity);
        } else if (item.isUnplaced) {
            place(entity, item);
        }
    }

    private void place(Entity entity, @Nullable Item item) {
        if (item != null) {
            composer.place(item, context.poses.of(entity), mountOf(entity));
        }
    }

    private Mount mountOf(Entity entity) {
        return mounts.getOrDefault(entity, Mount.PLAIN);
    }

    @Override
    public void draw(Pass pass, Sight sight) {
        if (pass != Pass.TRANSPARENT || composer.inWorld.items().isEmpty()) {
            return;
        }
        if (listsUsed == lists.size()) {
            lists.add(new DrawList(context.gpu, composer.inWorld));
        }
        DrawList list = lists.get(listsUsed++);
        list.update(sight.view.rotation.transform(new Vector3f(INTO_THE_SCREEN)), sight.view.groups);
        if (!list.batches.isEmpty()) {
            shader.draw(list, sight);
        }
    }

    @Override
    public void drawOverlay(Frame frame) {
        overlay.update(INTO_THE_SCREEN, List.of());
        if (!overlay.batches.isEmpty()) {
            Size size = frame.size();
            shader.draw(overlay, size, Screen.of(world).settings().scaleAt(size.width(), size.height()));
        }
    }

    /** Offers the one that is drawn last, since sprites at one depth cover each other by order. */
    @Override
    public void pick(Probe probe, FrameView view) {
        Rectangles rectangles = new Rectangles(composer.quads, view, down());
        TreeMap<Item, Entity> met = new TreeMap<>(DrawList::compare);
        for (Mirror<Item> items : List.of(sprites, texts)) {
            items.forEach((entity, item) -> {
                if (isInWorld(entity, item) && rectangles.distance(item, probe) >= 0) {
                    met.put(item, entity);
                }
            });
        }
        if (!met.isEmpty()) {
            probe.meet(met.lastEntry().getValue(), rectangles.distance(met.lastKey(), probe));
        }
    }

    @Override
    public void enclose(Entity entity, FrameView view, Consumer<Matrix4fc> boxes) {
        for (Mirror<Item> items : List.of(sprites, texts)) {
            Item item = items.get(entity);
            if (item != null && isInWorld(entity, item)) {
                boxes.accept(new Rectangles(composer.quads, view, down()).around(item));
            }
        }
    }

    private boolean isInWorld(Entity entity, Item item) {
        return item.slots.length > 0 && mountOf(entity).screen() == null;
    }

    private float down() {
        return Stage.of(world).up.up().y() < 0 ? 1 : -1;
    }

    @Override
    public void close() {
        lists.forEach(DrawList::close);
        overlay.close();
        shader.close();
        composer.close();
    }
}
