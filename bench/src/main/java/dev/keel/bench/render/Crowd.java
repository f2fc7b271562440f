package dev.keel.bench.render;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** A level of objects that look alike, in a square grid that its camera sees whole. */
public enum Crowd {
    SPRITES("\"Sprite\": { \"texture\": \"tile.png\", \"size\": [1, 1] }", "{ \"orthographic\": { \"height\": 220 } }"),
    CUBES(
            "\"Mesh\": { \"subMeshes\": [{ \"shape\": { \"$type\": \"Box\" }, \"material\": \"tile.material.json\" }] }",
            "{}");

    static final int SIDE = 100;
    static final String LEVEL = "crowd.scene.json";
    static final String EMPTY_LEVEL = "empty.scene.json";

    private final String look;
    private final String camera;

    Crowd(String look, String camera) {
        this.look = look;
        this.camera = camera;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Writes a project with this level, and with one that has only the camera. */
    void writeTo(Path folder) throws IOException {
        ImageIO.write(
                new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("tile.png").toFile());
        Files.writeString(folder.resolve("tile.material.json"), "{ \"baseColorTexture\": \"tile.png\" }");
        Files.writeString(folder.resolve("keel.json"), "{}");
        Files.writeString(folder.resolve(EMPTY_LEVEL), level(""));
        Files.writeString(
                folder.resolve(LEVEL),
                level(IntStream.range(0, SIDE * SIDE).mapToObj(this::member).collect(Collectors.joining())));
    }

    private String level(String members) {
        return """
                { "keel": 1, "objects": [
                  { "name": "Eye", "components": { "Transform": { "position": [0, 0, 300] }, "Camera": %s } }%s ] }
                """.formatted(camera, members);
    }

    private String member(int number) {
        return ",\n  { \"components\": { \"Transform\": { \"position\": [%s, %s, 0] }, %s } }"
                .formatted(number % SIDE * 2 - SIDE, number / SIDE * 2 - SIDE, look);
    }
}
