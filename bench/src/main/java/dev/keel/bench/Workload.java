package dev.keel.bench;

import dev.keel.ecs.World;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;

/** One piece of work, written twice over the same numbers: through {@code forEach}, and by hand over arrays. */
abstract class Workload {
    static final int ENTITIES = 100_000;
    static final float DT = 1 / 60f;

    final World world = new World();
    private final Random random = new Random(1);

    /** Every workload, by the name that the command line and the report use. */
    static Map<String, Supplier<Workload>> all() {
        Map<String, Supplier<Workload>> all = new LinkedHashMap<>();
        all.put("move", Floats.Move::new);
        all.put("captured-dt", Floats.CapturedDt::new);
        all.put("own-method", Floats.OwnMethod::new);
        all.put("branch", Floats.Branch::new);
        all.put("doubles", Doubles::new);
        all.put("private-fields", PrivateFields::new);
        all.put("transform", JomlTransforms::new);
        return all;
    }

    static Workload named(String name) {
        Supplier<Workload> workload = all().get(name);
        if (workload == null) {
            throw new IllegalArgumentException("There is no workload '" + name + "'; there are " + all().keySet());
        }
        return workload.get();
    }

    /** One pass over the world. */
    abstract void keel();

    /** The same pass over the arrays. */
    abstract void arrays();

    /** A digest of the world, which equals that of the arrays after as many passes over each. */
    abstract double keelChecksum();

    abstract double arraysChecksum();

    final float[] randomFloats(float from, float to) {
        float[] values = new float[ENTITIES];
        for (int i = 0; i < values.length; i++) {
            values[i] = random.nextFloat(from, to);
        }
        return values;
    }

    final double[] randomDoubles(double from, double to) {
        return random.doubles(ENTITIES, from, to).toArray();
    }

    static double digest(double x, double y, double z) {
        return x + 2 * y + 3 * z;
    }
}
