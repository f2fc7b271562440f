import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Writes the meshes. From the project's folder: {@code java art/Meshes.java}. Colours are in meshes/palette.mtl. */
class Meshes {
    public static void main(String[] arguments) throws IOException {
        island(6, 18).write("island");
        island(2, 10).write("islet");
        meadow().write("meadow");
        new Model()
                .lathe(6, 0.02, ring(0.34, 0, "wood"), ring(0.2, 0.5, "wood"), ring(0.16, 2.2, "wood"))
                .at(0, 2.9, 0).blob(1.35, 1.2, "leaf")
                .at(0.9, 2.3, 0.4).blob(0.9, 0.75, "leafLight")
                .at(-0.85, 2.4, -0.2).blob(0.85, 0.7, "leafLight")
                .write("tree");
        new Model()
                .lathe(6, 0, ring(0.22, 0, "wood"), ring(0.16, 1, "wood"))
                .lathe(8, 0.07, ring(0, 1, "pine"), ring(1.3, 0.9, "pine"), ring(0.5, 2.2, "pine"),
                        ring(1, 2.05, "pine"), ring(0.3, 3.2, "pine"), ring(0.68, 3.1, "pine"), ring(0, 4.5, "pine"))
                .write("pine");
        new Model().at(0, 0.2, 0).blob(0.7, 0.55, "stone").at(0.7, 0.05, 0.3).blob(0.35, 0.3, "stone").write("rock");
        new Model()
                .blob(3, 2.2, "cloud")
                .at(3.4, -0.5, 0.4).blob(2.5, 1.5, "cloud")
                .at(-3.3, -0.6, -0.3).blob(2.3, 1.4, "cloud")
                .at(5.8, -0.9, 0).blob(1.5, 0.8, "cloud")
                .write("cloud");
        new Model()
                .lathe(12, 0, ring(0, -0.03, "gold"), ring(0.24, -0.03, "amber"), ring(0.28, -0.06, "gold"),
                        ring(0.36, -0.05, "amber"), ring(0.36, 0.05, "gold"), ring(0.28, 0.06, "amber"),
                        ring(0.24, 0.03, "gold"), ring(0, 0.03, "gold"))
                .write("coin");
        new Model()
                .lathe(12, 0, ring(0, -1.1, "amber"), ring(0.5, -0.55, "slate"), ring(1.6, -0.35, "roof"),
                        ring(1.9, -0.25, "roof"), ring(1.9, 0, "roof"), ring(1.6, 0, "cream"),
                        ring(0.7, 0, "roof"), ring(0.45, 0, "cream"), ring(0, 0, "cream"))
                .write("raft");
        new Model().lathe(12, 0, ring(1.25, 0, "cream"), ring(1.05, 0.8, "cream"), ring(1, 4.4, "cream"),
                        ring(1.3, 4.8, "cream"), ring(1.3, 5.4, "cream"))
                .write("tower");
        new Model().lathe(12, 0, ring(0, 5.4, "wood"), ring(1.65, 5.3, "roof"), ring(0.75, 6.5, "roof"),
                        ring(0.05, 8.3, "gold"))
                .at(0, 8.4, 0).blob(0.16, 0.16, "gold")
                .write("roof");
        star().write("star");
        Model pennant = new Model();
        pennant.face("cloud", new Point(0, -0.35, 0), new Point(1.2, 0, 0), new Point(0, 0.35, 0));
        pennant.write("pennant");
    }

    /** A flat lawn at height 0, on a crag that tapers away below. */
    static Model island(double r, int sides) {
        return new Model().lathe(sides, 0.035 * r,
                ring(0, -1.25 * r, "rock"), ring(0.3 * r, -0.95 * r, "rock"), ring(0.52 * r, -0.62 * r, "rock"),
                ring(0.8 * r, -0.4 * r - 0.2, "earth"), ring(0.9 * r, -0.12 * r - 0.4, "earth"),
                ring(0.93 * r, -0.3, "turf"), new Ring(r, -0.4, "turf", false), new Ring(r + 0.05, -0.12, "grass", false),
                new Ring(r - 0.1, 0, "grass", false), new Ring(0.7 * r, 0, "grass", false),
                new Ring(0.38 * r, 0, "grass", false), new Ring(0, 0, "grass", false));
    }

    /** Tufts and flowers, to scatter over an island. */
    static Model meadow() {
        Model model = new Model();
        String[] petals = {"cloud", "gold", "pink"};
        for (int i = 0; i < 48; i++) {
            double angle = 2.4 * i;
            double far = 5.6 * StrictMath.sqrt((i + 6) / 54.0);
            double x = far * StrictMath.cos(angle) + model.jitter(0.2);
            double z = far * StrictMath.sin(angle) + model.jitter(0.2);
            for (int blade = 0; blade < 2; blade++) {
                model.at(x + 0.08 * blade, 0, z).lathe(3, 0.03, new Ring(0.045, 0, "turf", false), ring(0, 0.2, "turf"));
            }
            if (i % 2 == 0) {
                String colour = petals[i / 2 % petals.length];
                model.at(x, 0.2, z).lathe(5, 0, ring(0, -0.04, colour), ring(0.08, 0.02, colour), ring(0, 0.05, colour));
            }
        }
        return model;
    }

    static Model star() {
        Model model = new Model();
        for (int i = 0; i < 10; i++) {
            model.face("gold", tip(i + 1), tip(i), new Point(0, 0, 0.3));
            model.face("gold", tip(i), tip(i + 1), new Point(0, 0, -0.3));
        }
        return model;
    }

    static Point tip(int i) {
        double far = i % 2 == 0 ? 1 : 0.48;
        return new Point(far * StrictMath.sin(i * Math.PI / 5), far * StrictMath.cos(i * Math.PI / 5), 0);
    }

    static Ring ring(double radius, double height, String colour) {
        return new Ring(radius, height, colour, true);
    }

    /** A circle of an outline, with the colour from there to the next. */
    record Ring(double radius, double height, String colour, boolean rough) {}

    record Point(double x, double y, double z) {}

    static class Model {
        /** Colours of which the palette has three shades, numbered from 0. */
        static final List<String> SHADED = List.of("grass", "rock", "earth");

        final Random random = new Random(7);
        final Map<String, Integer> vertices = new LinkedHashMap<>();
        final Map<String, StringBuilder> facesByColour = new TreeMap<>();
        Point origin = new Point(0, 0, 0);

        Model at(double x, double y, double z) {
            origin = new Point(x, y, z);
            return this;
        }

        double jitter(double most) {
            return most * (2 * random.nextDouble() - 1);
        }

        Model blob(double radius, double height, String colour) {
            Ring[] rings = new Ring[6];
            for (int i = 0; i < rings.length; i++) {
                double angle = Math.PI * i / 5;
                rings[i] = ring(i % 5 == 0 ? 0 : radius * StrictMath.sin(angle), -height * StrictMath.cos(angle), colour);
            }
            return lathe(8, 0.08 * radius, rings);
        }

        /** Turns an outline, listed from the bottom, about Y. */
        Model lathe(int sides, double roughness, Ring... rings) {
            List<Point[]> circles = new ArrayList<>();
            for (Ring ring : rings) {
                circles.add(circle(ring, sides, ring.rough ? roughness : 0));
            }
            for (int r = 0; r + 1 < rings.length; r++) {
                Point[] low = circles.get(r);
                Point[] high = circles.get(r + 1);
                for (int i = 0; i < sides; i++) {
                    int next = (i + 1) % sides;
                    if (rings[r].radius > 0) {
                        face(rings[r].colour, low[i], low[next], high[next]);
                    }
                    if (rings[r + 1].radius > 0) {
                        face(rings[r].colour, low[i], high[next], high[i]);
                    }
                }
            }
            return this;
        }

        Point[] circle(Ring ring, int sides, double roughness) {
            Point[] points = new Point[sides];
            for (int i = 0; i < sides; i++) {
                double angle = 2 * Math.PI * i / sides;
                points[i] = ring.radius == 0 && i > 0
                        ? points[0]
                        : new Point(
                                origin.x + ring.radius * StrictMath.cos(angle) + jitter(roughness),
                                origin.y + ring.height + jitter(roughness),
                                origin.z - ring.radius * StrictMath.sin(angle) + jitter(roughness));
            }
            return points;
        }

        void face(String colour, Point... corners) {
            String shade = SHADED.contains(colour) ? colour + random.nextInt(3) : colour;
            StringBuilder faces = facesByColour.computeIfAbsent(shade, unused -> new StringBuilder());
            faces.append('f');
            for (Point corner : corners) {
                String line = "v " + text(corner.x) + " " + text(corner.y) + " " + text(corner.z) + "\n";
                faces.append(' ').append(vertices.computeIfAbsent(line, unused -> vertices.size() + 1));
            }
            faces.append('\n');
        }

        static String text(double metres) {
            return BigDecimal.valueOf(Math.round(metres * 100), 2).stripTrailingZeros().toPlainString();
        }

        void write(String name) throws IOException {
            StringBuilder text = new StringBuilder("# Written by art/Meshes.java\nmtllib palette.mtl\n");
            vertices.keySet().forEach(text::append);
            facesByColour.forEach((colour, faces) -> text.append("usemtl " + colour + "\n").append(faces));
            Files.writeString(Path.of("meshes", name + ".obj"), text);
        }
    }
}
