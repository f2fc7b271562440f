package dev.keel.physics;

import dev.keel.reflect.Component;
import java.util.ArrayList;
import java.util.List;

/** Makes an object solid. The body is static: it is wherever the object's transform is, and nothing pushes it. */
@Component
public final class RigidBody {
    /** The pieces of the body. */
    public List<Shape> shapes = new ArrayList<>();

    /** Kept for Piccolo's files; has no effect. */
    public float inverseMass;

    /** Kept for Piccolo's files; has no effect. */
    public int actorType;

    public RigidBody() {}

    /** A body of one shape, centred on the object. */
    public RigidBody(Geometry geometry) {
        shapes.add(new Shape(geometry));
    }
}
