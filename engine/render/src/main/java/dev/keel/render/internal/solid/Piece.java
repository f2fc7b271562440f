package dev.keel.render.internal.solid;

import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Transform;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import dev.keel.gameplay.visual.SubMesh;
import dev.keel.render.internal.gl.Jme;
import dev.keel.render.internal.gl.Srgb;
import dev.keel.scene.Asset;
import org.jspecify.annotations.Nullable;

/** The drawn form of one {@link SubMesh}. */
final class Piece {
    final Source source;
    final Geometry geometry;
    private final ColorRGBA tint = new ColorRGBA();
    private final Transform pose = new Transform();

    /** What a piece is made from. When this changes the piece is made anew; its pose and tint are only updated. */
    record Source(
            @Nullable Asset file,
            @Nullable Primitive shape,
            @Nullable Asset material) {
        static Source of(SubMesh subMesh) {
            return new Source(
                    subMesh.file, subMesh.shape == null ? null : Primitive.of(subMesh.shape), subMesh.material);
        }
    }

    Piece(Source source, MeshFiles files, Meshes meshes, Surfaces surfaces) {
        this.source = source;
        Mesh mesh = null;
        if (source.file() != null) {
            mesh = files.find(source.file()).orElse(null);
        } else if (source.shape() != null) {
            mesh = meshes.of(source.shape());
        }
        geometry = mesh == null
                ? new Geometry("placeholder", files.cube, surfaces.placeholder())
                : new Geometry("piece", mesh, surfaces.of(source.material()));
        geometry.getMaterial().setColor("Tint", tint);
    }

    void show(SubMesh subMesh, Transform objectPose) {
        Jme.copy(subMesh.transform, pose);
        pose.combineWithParent(objectPose);
        boolean visible = Jme.isFinite(pose) && subMesh.color.a > 0 && geometry.getTriangleCount() > 0;
        geometry.setCullHint(visible ? Spatial.CullHint.Dynamic : Spatial.CullHint.Always);
        if (visible && !pose.equals(geometry.getLocalTransform())) {
            geometry.setLocalTransform(pose);
        }

        Srgb.toLinear(subMesh.color, tint);
        boolean seeThrough = tint.a < 1;
        geometry.setQueueBucket(seeThrough ? RenderQueue.Bucket.Transparent : RenderQueue.Bucket.Opaque);
        RenderState state = geometry.getMaterial().getAdditionalRenderState();
        state.setBlendMode(seeThrough ? RenderState.BlendMode.Alpha : RenderState.BlendMode.Off);
        state.setDepthWrite(!seeThrough);
    }
}
