package dev.keel.gameplay.visual;

import dev.keel.reflect.Component;
import java.util.ArrayList;
import java.util.List;

/** Makes an object visible. It has no effect on collisions, which come from a rigid body. */
@Component
public final class Mesh {
    /** The pieces that it is drawn as. */
    public List<SubMesh> subMeshes = new ArrayList<>();
}
