package dev.keel.gameplay.internal;

import dev.keel.ecs.Batch;
import dev.keel.ecs.PartAccessor;
import dev.keel.reflect.Type;

/** The column of one float of a component. */
public record Floats(PartAccessor path) {
    public static Floats of(Class<?> component, String members) {
        return new Floats(PartAccessor.of(Type.of(component), members));
    }

    /** The columns of a vector or quaternion, for each of these one-letter fields. */
    public static Floats[] each(Class<?> component, String members, String fields) {
        return fields.chars()
                .mapToObj(field -> of(component, members + "." + (char) field))
                .toArray(Floats[]::new);
    }

    public static float[][] read(Batch batch, Floats[] columns) {
        float[][] arrays = new float[columns.length][];
        for (int i = 0; i < arrays.length; i++) {
            arrays[i] = columns[i].read(batch);
        }
        return arrays;
    }

    public float[] read(Batch batch) {
        return batch.read(path, float[].class);
    }

    public static float[][] write(Batch batch, Floats[] columns) {
        float[][] arrays = new float[columns.length][];
        for (int i = 0; i < arrays.length; i++) {
            arrays[i] = columns[i].write(batch);
        }
        return arrays;
    }

    public float[] write(Batch batch) {
        return batch.write(path, float[].class);
    }
}
