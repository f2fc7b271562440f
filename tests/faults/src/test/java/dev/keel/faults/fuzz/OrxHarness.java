package dev.keel.faults.fuzz;

import dev.keel.ecs.World;
import dev.keel.orx.OrxConfig;
import dev.keel.scene.Project;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** An Orx file and its includes. Each key is also read as each type. */
final class OrxHarness extends ProjectHarness {
    private final ByteArrayOutputStream picture = new ByteArrayOutputStream();

    OrxHarness(Path path) throws IOException {
        super(path);
        ImageIO.write(new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB), "png", picture);
    }

    @Override
    Project open(String input) throws IOException {
        folder.fill("game.ini", input);
        folder.write("a.png", picture.toByteArray());
        return folder.open("game.ini");
    }

    @Override
    void inspect(World world) {
        OrxConfig config = OrxConfig.of(world);
        for (String section : config.sections()) {
            for (String key : config.keys(section)) {
                config.text(section, key);
                config.integer(section, key);
                config.number(section, key);
                config.flag(section, key);
                config.vector(section, key);
                config.color(section, key);
            }
        }
    }
}
