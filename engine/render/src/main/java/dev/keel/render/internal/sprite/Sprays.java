package dev.keel.render.internal.sprite;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.particles.Particle;
import dev.keel.gameplay.particles.ParticleEmitter;
import dev.keel.gameplay.particles.ParticleSettings;
import dev.keel.gameplay.particles.Particles;
import dev.keel.gameplay.sprites.Rect;
import dev.keel.gameplay.visual.Color;
import dev.keel.render.internal.assets.Picture;
import dev.keel.render.internal.frame.Mirror;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.scene.Asset;
import dev.keel.scene.Transform;
import java.util.function.Function;
import org.joml.Math;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Turns each emitter's particles into the quads of one item, which is sorted among the sprites as a whole. */
@SuppressWarnings("serial") // The bodies of loops are never serialised.
final class Sprays {
    /** Quads come in multiples of this, since every change in their number has all sprites sorted again. */
    private static final int QUAD_STEP = 256;

    private static final int OPAQUE_ENOUGH = 230;
    private static final Vector2f ONE = new Vector2f(1);
    private static final Color WHITE = new Color();

    private record Stencil(Picture picture) {
        /** Seen from -X with Z up, the picture is upright. */
        int at(Vector2f onSquare) {
            int x = Math.min(picture.width() - 1, (int) ((1 - onSquare.x) * picture.width()));
            int y = Math.min(picture.height() - 1, (int) ((1 - onSquare.y) * picture.height()));
            return picture.pixels()[y * picture.width() + x];
        }
    }

    private final RenderContext context;
    private final Composer composer;
    private final Quads quads;
    private final Mirror<Item> emitters;
    private final Rect box = new Rect();
    private final Rect region = new Rect();
    private final Vector3f xAxis = new Vector3f();
    private final Vector3f yAxis = new Vector3f();

    /** Of the emitter at hand. */
    private int shown;

    Sprays(RenderContext context, Composer composer, Function<Entity, Item> maker) {
        this.context = context;
        this.composer = composer;
        quads = composer.quads;
        emitters = new Mirror<>(context.world, ParticleEmitter.class, maker);
        context.files.addLoader(
                Stencil.class, new Stencil(Picture.CHEQUER), file -> new Stencil(Picture.read(file.path())));
    }

    void sync(float alpha) {
        ParticleSettings settings = ParticleSettings.in(context.world);
        context.world.forEach((Entity entity, ParticleEmitter emitter) -> show(entity, emitter, settings, alpha));
        emitters.dropGone(Item::hide);
    }

    private void show(Entity entity, ParticleEmitter emitter, ParticleSettings settings, float alpha) {
        Item item = emitters.obtain(entity);
        Asset file = emitter.texture == null ? settings.texture : emitter.texture;
        Sheet sheet = file == null ? composer.sheets.dot() : composer.sheets.of(file, emitter.blend);
        int most = Particles.most(emitter);
        if (sheet == null || most == 0) {
            item.hide();
            return;
        }
        boolean fits = most <= item.slots.length && item.slots.length <= 2 * (most + QUAD_STEP);
        int count = fits ? item.slots.length : (most + most / 4 + QUAD_STEP) / QUAD_STEP * QUAD_STEP;
        item.arrange(composer.inWorld, emitter.group, emitter.blend, null, count);
        Transform pose = context.poses.of(entity);
        item.sortAt(pose.position);

        Stencil stencil = emitter.emitterType == 1 ? stencil(settings.stencil) : null;
        shown = 0;
        Particles.visit(context.world, emitter, pose, alpha, particle -> {
            if (stencil != null) {
                pin(particle, stencil.at(particle.onSquare));
            }
            if (particle.position.isFinite()) {
                write(item.slots[shown++], particle, emitter, sheet);
            }
        });
        for (int quad = 0; quad < count; quad++) {
            item.setSheet(quad, sheet);
            if (quad >= shown) {
                quads.collapse(item.slots[quad]);
            }
        }
    }

    private @Nullable Stencil stencil(@Nullable Asset file) {
        return file != null && context.files.isReady(file, Stencil.class)
                ? context.files.find(file, Stencil.class).orElse(null)
                : null;
    }

    private static void pin(Particle particle, int argb) {
        if (argb >>> 24 >= OPAQUE_ENOUGH) {
            particle.position.set(particle.birthplace);
            particle.color.set((argb >> 16 & 0xFF) / 255f, (argb >> 8 & 0xFF) / 255f, (argb & 0xFF) / 255f);
        }
    }

    private void write(int slot, Particle particle, ParticleEmitter emitter, Sheet sheet) {
        boolean isMissing = sheet.kind() == Sheet.Kind.PLACEHOLDER;
        int columns = isMissing ? 1 : Math.max(1, emitter.columns);
        int rows = isMissing ? 1 : Math.max(1, emitter.rows);
        int frame = (int) ((double) particle.progress * columns * rows);
        int row = frame / columns;
        region.width = (float) sheet.width() / columns;
        region.height = (float) sheet.height() / rows;
        region.x = frame % columns * region.width;
        region.y = row * region.height;
        box.width = particle.size.x;
        box.height = particle.size.y;
        box.x = -box.width / 2;
        box.y = -box.height / 2;
        float sine = particle.angle == 0 ? 0 : Math.sin(particle.angle);
        float cosine = particle.angle == 0 ? 1 : Math.cos(particle.angle);
        quads.place(slot, particle.position, xAxis.set(cosine, sine, 0), yAxis.set(-sine, cosine, 0), ONE);
        int flags = Quads.BILLBOARD | (isMissing ? 0 : Quads.SMOOTH | Composer.flagsOf(emitter.blend));
        quads.paint(slot, box, region, WHITE, 1, ONE, flags);
        if (!isMissing) {
            quads.tint(slot, particle.color);
        }
    }
}
