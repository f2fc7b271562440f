package dev.keel.render.internal.gl;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.ClasspathLocator;
import com.jme3.material.Material;
import com.jme3.material.plugins.J3MLoader;
import com.jme3.shader.plugins.GLSLLoader;

/** Makes materials from the shaders among this module's resources. A project's files never pass through here. */
final class Shaders {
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
