package dev.keel.gameplay.animation;

import dev.keel.gameplay.internal.JsonCursor;
import dev.keel.scene.AssetFile;
import dev.keel.scene.Transforms;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The values of Piccolo's animation files, where every absent key has a default. */
final class PiccoloJson {
    private PiccoloJson() {}

    static JsonCursor rootOf(AssetFile file) {
        return JsonCursor.parse(file.text(), file.asset().path());
    }

    static Vector3f vector(JsonCursor vector, float absent, Vector3f dest) {
        return dest.set(
                vector.get("x").number(absent),
                vector.get("y").number(absent),
                vector.get("z").number(absent));
    }

    static Quaternionf rotation(JsonCursor rotation, Quaternionf dest) {
        dest.set(
                rotation.get("x").number(0),
                rotation.get("y").number(0),
                rotation.get("z").number(0),
                rotation.get("w").number(1));
        if (!Transforms.isRotation(dest)) {
            throw rotation.fail("a quaternion of zeros is no rotation", "write {} for none");
        }
        return dest.set(Transforms.unit(dest));
    }

    /** Its entries go row by row. */
    static Matrix4f matrix(JsonCursor matrix) {
        float[] rows = new float[16];
        for (int entry = 0; entry < rows.length; entry++) {
            rows[entry] = matrix.get("v" + entry).number(entry / 4 == entry % 4 ? 1 : 0);
        }
        return new Matrix4f().set(rows).transpose();
    }
}
