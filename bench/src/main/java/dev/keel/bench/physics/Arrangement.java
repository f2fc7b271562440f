package dev.keel.bench.physics;

import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Where 1,000 cubes of one metre start, over a floor at 0. None of them may sleep. */
public enum Arrangement {
    /** Ten layers that tumble into a heap. */
    PILE(10, 1.25f, 1, 0.3f),

    /** One layer that stands on the floor, each cube apart from the rest. */
    RESTING(32, 2, 0.5f, 0),

    /** So high that nothing touches, which leaves Jolt the least to do. */
    FALLING(32, 4, 500, 0.3f);

    static final int BOXES = 1000;
    static final float FLOOR_HALF_WIDTH = 200;

    private final int side;
    private final float spacing;
    private final float height;
    private final float tilt;

    Arrangement(int side, float spacing, float height, float tilt) {
        this.side = side;
        this.spacing = spacing;
        this.height = height;
        this.tilt = tilt;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    List<Transform> poses() {
        Random random = new Random(1);
        List<Transform> poses = new ArrayList<>();
        for (int i = 0; i < BOXES; i++) {
            int row = i / side % side;
            int layer = i / side / side;
            Transform pose = Transform.at(i % side * spacing, height + 1.5f * layer, row * spacing);
            pose.rotation.rotateXYZ(tilt * random.nextFloat(), tilt * random.nextFloat(), tilt * random.nextFloat());
            poses.add(pose);
        }
        return poses;
    }
}
