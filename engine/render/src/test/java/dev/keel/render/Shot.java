package dev.keel.render;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A screenshot from the test scenes' camera, which looks from the origin with a field of view of 90 degrees. */
record Shot(BufferedImage image) {
    static Shot read(Path png) throws IOException {
        return new Shot(ImageIO.read(png.toFile()));
    }

    /** The colour, as 0xRRGGBB, of the point that is 10 m ahead and this many metres to the right and up. */
    int rgb(double right, double up) {
        double pixelsPerMetre = image.getWidth() / 20.0;
        int x = (int) (image.getWidth() / 2.0 + right * pixelsPerMetre);
        int y = (int) (image.getHeight() / 2.0 - up * pixelsPerMetre);
        return image.getRGB(x, y) & 0xFFFFFF;
    }

    /** The nearest of the eight pure colours. */
    String color(double right, double up) {
        int rgb = rgb(right, up);
        String[] names = {"black", "blue", "green", "cyan", "red", "magenta", "yellow", "white"};
        return names[(rgb >> 21 & 4) | (rgb >> 14 & 2) | (rgb >> 7 & 1)];
    }
}
