package dev.keel.render;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A picture to make assertions about. */
public record Shot(BufferedImage image) {
    public static Shot read(Path png) throws IOException {
        return new Shot(ImageIO.read(png.toFile()));
    }

    /** As 0xRRGGBB, counted from the top left. */
    public int pixel(int x, int y) {
        return image.getRGB(x, y) & 0xFFFFFF;
    }

    /** The pixel that shows a point 10 m ahead and this many metres to the right and up, with a view of 90 degrees. */
    public int rgb(double right, double up) {
        double pixelsPerMetre = image.getWidth() / 20.0;
        int x = (int) (image.getWidth() / 2.0 + right * pixelsPerMetre);
        int y = (int) (image.getHeight() / 2.0 - up * pixelsPerMetre);
        return pixel(x, y);
    }

    /** The {@linkplain #nameOf name} of the colour at {@link #rgb}. */
    public String color(double right, double up) {
        return nameOf(rgb(right, up));
    }

    /** The nearest of the eight pure colours. */
    public static String nameOf(int rgb) {
        String[] names = {"black", "blue", "green", "cyan", "red", "magenta", "yellow", "white"};
        return names[(rgb >> 21 & 4) | (rgb >> 14 & 2) | (rgb >> 7 & 1)];
    }

    /** Writes {@code target/shots/NAME.png}, for a person to look at. */
    public Shot keep(String name) {
        try {
            Path folder = Files.createDirectories(Path.of("target", "shots"));
            ImageIO.write(image, "png", folder.resolve(name + ".png").toFile());
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
