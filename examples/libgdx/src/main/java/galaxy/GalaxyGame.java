package galaxy;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.ExtendViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.keel.ecs.Entity;
import dev.keel.ecs.FixedStep;
import dev.keel.ecs.In;
import dev.keel.ecs.World;
import java.util.function.DoubleUnaryOperator;

/** libGDX owns the window, the loop and the drawing. Keel holds the stars. */
final class GalaxyGame extends ApplicationAdapter {
    private static final int MOST_SPRITES_IN_A_BATCH = 8191;
    private static final float RING_SIZE = 36;

    private final World world = new World();
    private final FixedStep steps = new FixedStep(1 / 60f);
    private final Viewport viewport = new ExtendViewport(1280, 800);
    private SpriteBatch batch;
    private Texture star;
    private Texture ring;
    private Panel panel;

    @Override
    public void create() {
        world.install(new Galaxy());
        batch = new SpriteBatch(MOST_SPRITES_IN_A_BATCH);
        batch.setBlendFunction(GL20.GL_SRC_ALPHA, GL20.GL_ONE);
        star = disc(radius -> 1 - radius * radius);
        ring = disc(radius -> 1 - 12 * Math.abs(radius - 0.9));
        panel = new Panel(world);
        Gdx.input.setInputProcessor(new InputAdapter() {
            @Override
            public boolean touchDown(int x, int y, int pointer, int button) {
                if (!panel.hasMouse()) {
                    panel.select(Galaxy.nearest(world, viewport.unproject(new Vector2(x, y)), RING_SIZE / 4));
                }
                return true;
            }
        });
    }

    /** A white picture whose opacity depends on the distance from its middle, which is 1 at its edge. */
    private static Texture disc(DoubleUnaryOperator opacity) {
        int size = 64;
        Pixmap pixels = new Pixmap(size, size, Pixmap.Format.RGBA8888);
        pixels.setBlending(Pixmap.Blending.None);
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                double radius = Math.hypot(2 * x + 1 - size, 2 * y + 1 - size) / size;
                pixels.drawPixel(x, y, Color.rgba8888(1, 1, 1, (float) Math.max(0, opacity.applyAsDouble(radius))));
            }
        }
        Texture texture = new Texture(pixels);
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        pixels.dispose();
        return texture;
    }

    @Override
    public void resize(int width, int height) {
        viewport.update(width, height);
    }

    @Override
    public void render() {
        if (!panel.isPaused()) {
            for (int ticks = steps.advance(Gdx.graphics.getDeltaTime()); ticks > 0; ticks--) {
                world.step(steps.dt());
            }
        }
        ScreenUtils.clear(0.01f, 0.01f, 0.04f, 1);
        batch.setProjectionMatrix(viewport.getCamera().combined);
        batch.begin();
        world.forEach((@In Body body, @In Glow glow) -> draw(star, body, glow.size, glow.tint));
        for (Entity selected : panel.selection()) {
            if (world.has(selected, Body.class)) {
                draw(ring, world.read(selected, Body.class), RING_SIZE, Color.GREEN);
            }
        }
        batch.end();
        panel.draw();
    }

    private void draw(Texture picture, Body body, float size, Color tint) {
        batch.setColor(tint);
        batch.draw(picture, body.x - size / 2, body.y - size / 2, size, size);
    }

    @Override
    public void dispose() {
        panel.dispose();
        batch.dispose();
        star.dispose();
        ring.dispose();
        world.close();
    }
}
