package dev.keel.render;

import com.jme3.math.Quaternion;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.lwjgl.LwjglGL;
import com.jme3.renderer.lwjgl.LwjglGLExt;
import com.jme3.renderer.lwjgl.LwjglGLFboGL3;
import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.shader.VarType;
import java.awt.image.BufferedImage;
import org.lwjgl.opengl.GL11;

/** Draws scenery with a display's OpenGL context. What it puts on the graphics card goes when the display closes. */
final class Painter {
    private static final float NEAR = 0.1f;
    private static final float FAR = 1000;
    private static final int ANISOTROPY = 8;

    /** jMonkeyEngine's cameras look along +Z, and Keel's along -Z. */
    private static final Quaternion ABOUT_TURN = new Quaternion(0, 1, 0, 0);

    private final Display display;
    private final Scenery scenery;
    private final Shaders shaders;
    private final Renderer renderer = new GLRenderer(new LwjglGL(), new LwjglGLExt(), new LwjglGLFboGL3());
    private final RenderManager manager;
    private final ViewPort view = new ViewPort("scene", new Camera(Display.WIDTH, Display.HEIGHT));
    private final Quality quality;
    private final Shadows shadows;
    private Canvas canvas;

    Painter(Display display, Scenery scenery, Shaders shaders) {
        this.display = display;
        this.scenery = scenery;
        this.shaders = shaders;
        renderer.initialize();
        manager = new RenderManager(renderer);
        quality = Quality.of(String.valueOf(GL11.glGetString(GL11.GL_RENDERER)));
        renderer.setDefaultAnisotropicFilter(quality == Quality.FULL ? ANISOTROPY : 1);
        shadows = new Shadows(scenery, shaders, quality);
        canvas = new Canvas(renderer, quality.resolution(display.size()), quality.samples);
        view.getCamera().setParallelProjection(false);
        view.setClearFlags(true, true, false);
        view.attachScene(scenery.solids);
        view.attachScene(scenery.sky);
    }

    /** Puts a frame in the window. */
    void present() {
        Display.Size window = display.size();
        if (!canvas.size().equals(quality.resolution(window))) {
            canvas.close();
            canvas = new Canvas(renderer, quality.resolution(window), quality.samples);
        }
        draw(canvas, quality, shadows);
        canvas.stretchOver(window);
        display.swapBuffers();
        renderer.postFrame();
    }

    /** Draws a frame of the window's size at full quality, however long that takes. */
    BufferedImage capture() {
        try (Canvas still = new Canvas(renderer, display.size(), Quality.FULL.samples)) {
            draw(still, Quality.FULL, quality == Quality.FULL ? shadows : new Shadows(scenery, shaders, Quality.FULL));
            return still.read();
        }
    }

    private void draw(Canvas target, Quality effort, Shadows sunShadows) {
        Camera camera = view.getCamera();
        Display.Size size = target.size();
        camera.resize(size.width(), size.height(), false);
        float right = NEAR * (float) Math.tan(Math.toRadians(scenery.fov) / 2);
        float top = right * size.height() / size.width();
        camera.setFrustum(NEAR, FAR, -right, right, top, -top);
        camera.setFrame(scenery.eye, scenery.gaze.mult(ABOUT_TURN));

        scenery.share(VarType.Boolean, "Detailed", effort.detailed);
        sunShadows.draw(manager, camera);
        scenery.sky.updateGeometricState();
        view.setOutputFrameBuffer(target.target());
        manager.renderViewPort(view, 0);
    }
}
