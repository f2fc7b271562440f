package galaxy;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;

public final class Launcher {
    private Launcher() {}

    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Galaxy");
        window.setWindowedMode(1280, 800);
        window.disableAudio(true);
        // Dear ImGui draws with OpenGL 3, where libGDX's built-in shader needs its older words defined.
        window.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 2);
        ShaderProgram.prependVertexCode = "#version 150\n#define attribute in\n#define varying out\n";
        ShaderProgram.prependFragmentCode =
                "#version 150\n#define varying in\n#define texture2D texture\n#define gl_FragColor pixel\nout vec4 pixel;\n";
        new Lwjgl3Application(new GalaxyGame(), window);
    }
}
