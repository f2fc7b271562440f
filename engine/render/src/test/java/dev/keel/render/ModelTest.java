package dev.keel.render;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Transform;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import dev.keel.ecs.World;
import dev.keel.gameplay.visual.SubMesh;
import dev.keel.scene.Asset;
import dev.keel.scene.Assets;
import dev.keel.scene.Project;
import dev.keel.testing.Checkout;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ModelTest {
    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aPieceAppearsOnceItsFileHasLoadedAndNoFrameWaitsForIt() {
        try (World world = new World();
                AssetFiles files = new AssetFiles(world)) {
            Project.open(Checkout.root().resolve("examples/playground")).load(world);
            CompletableFuture<Mesh> slow = new CompletableFuture<>();
            Assets.of(world).addLoader(Mesh.class, files.cube, file -> slow.join());
            Model model = new Model(files, new Meshes(), new Surfaces(files, new Shaders()));
            SubMesh piece = new SubMesh();
            piece.file = new Asset("keel.json");

            model.show(List.of(piece), new Transform());
            int shownEarly = model.node.getQuantity();
            slow.complete(new Primitive.Cuboid(1, 2, 3).mesh());
            assertThat(shownEarly).isZero();

            while (model.node.getQuantity() == 0) {
                model.show(List.of(piece), new Transform());
            }
            assertThat(((Geometry) model.node.getChild(0)).getMesh()).isSameAs(slow.join());
        }
    }
}
