package dev.keel.render.internal.solid;

import com.jme3.material.Material;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.shader.VarType;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.FrameBuffer.FrameBufferTarget;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.render.internal.gl.Size;

/**
 * The sun's shadow map of what lies ahead of the camera.
 *
 * <p>The surface shader reads it as it lights, so the scene is shaded once. jMonkeyEngine's shadow renderer shades it
 * a second time, and darkens ambient light along with the sun's.
 */
final class Shadows {
    /** Half the width of the map, in metres. */
    private static final float REACH = 30;

    /** How far towards the sun, and away from it, things cast and take shadows. */
    private static final float DEPTH = 150;

    private final Scenery scenery;
    private final Gpu gpu;
    private final Material depthOnly;
    private final Texture2D map;
    private final Camera sun;
    private final FrameBuffer buffer;

    Shadows(Scenery scenery, Gpu gpu) {
        this.scenery = scenery;
        this.gpu = gpu;
        depthOnly = gpu.material("Depth");
        int size = 2048;
        map = new Texture2D(size, size, Image.Format.Depth16);
        map.setShadowCompareMode(Texture.ShadowCompareMode.LessOrEqual);
        map.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        map.setAnisotropicFilter(1);
        buffer = new FrameBuffer(size, size, 1);
        buffer.setDepthTarget(FrameBufferTarget.newTarget(map));

        sun = new Camera(size, size);
        sun.setParallelProjection(true);
        sun.setFrustum(-DEPTH, DEPTH, -REACH, REACH, REACH, -REACH);
    }

    void draw(java.util.List<com.jme3.scene.Geometry> casters, Camera camera) {
        float texel = 2 * REACH / 2048;
        Vector3f anyOtherAxis = Math.abs(scenery.towardsSun.x) < 0.9f ? Vector3f.UNIT_X : Vector3f.UNIT_Y;
        sun.lookAtDirection(scenery.towardsSun.negate(), anyOtherAxis);
        // Moving by whole texels keeps the edges of shadows from crawling as the camera moves.
        Vector3f centre = camera.getDirection().multLocal(0.6f * REACH).addLocal(camera.getLocation());
        sun.getRotation().inverse().multLocal(centre);
        centre.set((float) Math.rint(centre.x / texel) * texel, (float) Math.rint(centre.y / texel) * texel, centre.z);
        sun.setLocation(sun.getRotation().multLocal(centre));

        scenery.share(VarType.Texture2D, "ShadowMap", map);
        scenery.share(VarType.Matrix4, "ShadowMatrix", sun.getViewProjectionMatrix());
        scenery.share(VarType.Vector2, "ShadowTexel", new Vector2f(texel, 1f / 2048));
        scenery.solids.updateGeometricState();
        gpu.aim(buffer, sun, 0, 0, new Size(2048, 2048));
        gpu.renderer().clearBuffers(false, true, false);
        for (com.jme3.scene.Geometry caster : casters) {
            Material own = caster.getMaterial();
            caster.setMaterial(depthOnly);
            gpu.draw(caster);
            caster.setMaterial(own);
        }
    }
}
