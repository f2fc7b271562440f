package dev.keel.render;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.ClasspathLocator;
import com.jme3.material.Material;
import com.jme3.material.plugins.J3MLoader;
import com.jme3.shader.plugins.GLSLLoader;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Makes materials from the shaders among this package's resources. A project's files never pass through here. */
final class Shaders {
    // Held, because a logger that nothing refers to is collected and forgets its level.
    private static final Logger JME_LOG = Logger.getLogger("com.jme3");

    static {
        if (JME_LOG.getLevel() == null) {
            JME_LOG.setLevel(Level.SEVERE);
        }
    }

    private final AssetManager resources = new DesktopAssetManager(false);

    Shaders() {
        resources.registerLocator("/", ClasspathLocator.class);
        resources.registerLoader(J3MLoader.class, "j3md");
        resources.registerLoader(GLSLLoader.class, "vert", "frag", "glsl");
    }

    Material material(String name) {
        return new Material(resources, "dev/keel/render/" + name + ".j3md");
    }
}
