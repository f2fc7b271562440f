package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.orx.internal.ini.Ini;
import dev.keel.orx.internal.ini.Reads;
import dev.keel.orx.internal.ini.Spans;
import dev.keel.reflect.ObjectName;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The viewports that a game would ask for, and the cameras that they and its objects name. */
record Views(Source source) {
    private static final Point USUAL_SCREEN = new Point(1280, 720);
    private static final int LARGEST_TEXTURE = 4096;
    private static final int MAX_NESTING = 16;

    static Box frustum(Keys camera) {
        Point size = camera.has("FrustumWidth") || camera.has("FrustumHeight")
                ? new Point(
                        Math.max(0, camera.number("FrustumWidth", 0)), Math.max(0, camera.number("FrustumHeight", 0)))
                : camera.point("Size").filter(Point::hasArea).orElse(Point.ZERO);
        return new Box(size, size.times(0.5), camera.number("FrustumFar", 0) - camera.number("FrustumNear", 0));
    }

    /** Its path from the top of the scene. */
    static String addressOf(Keys camera) {
        return lineOf(camera).stream().map(Views::quoted).collect(Collectors.joining("/"));
    }

    private static String quoted(String name) {
        return new ObjectName(name, 0).toString();
    }

    /** The names of its ancestors, and then its own. */
    private static List<String> lineOf(Keys camera) {
        List<String> line = new ArrayList<>();
        for (Optional<Keys> next = Optional.of(camera); next.isPresent(); next = parentOf(next.get())) {
            String name = next.get().name();
            if (line.contains(name)) {
                throw Ini.ring(
                        "a camera is its own parent",
                        line.subList(line.indexOf(name), line.size()),
                        name,
                        next.get().locationOf("ParentCamera"));
            } else if (line.size() > MAX_NESTING) {
                throw new ProblemException(Problem.error("cameras nest more than " + MAX_NESTING + " deep")
                        .at(camera.locationOf("ParentCamera")));
            }
            line.add(name);
        }
        Collections.reverse(line);
        return line;
    }

    private static Optional<Keys> parentOf(Keys camera) {
        return camera.section("ParentCamera").filter(parent -> !parent.name().equals(camera.name()));
    }

    /** Those of a {@code ViewportList}, or the one of a usual name, or else all. One without a camera shows nothing. */
    private List<Keys> viewports() {
        Census census = source.census();
        Stream<List<String>> candidates = Stream.concat(
                census.having("ViewportList").stream()
                        .map(name -> source.section(name).items("ViewportList")),
                Stream.of(List.of("Viewport"), List.of("MainViewport"), census.having("Camera")));
        return candidates
                .map(names -> names.stream()
                        .distinct()
                        .map(source::section)
                        .filter(keys -> cameraOf(keys).isPresent())
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static Optional<Keys> cameraOf(Keys viewport) {
        return viewport.first("Camera").map(viewport::sibling).filter(Keys::exists);
    }

    private static Optional<String> textureOf(Keys viewport) {
        return viewport.first("TextureList")
                .or(() -> viewport.first("Texture"))
                .filter(name -> !name.equalsIgnoreCase("screen"));
    }

    /** The address of the viewport that draws into this texture. */
    Optional<String> drawing(String texture) {
        return Optional.of(texture)
                .filter(name -> source.resources().find("Texture", name).isEmpty())
                .flatMap(name -> viewports().stream()
                        .filter(keys -> textureOf(keys).equals(Optional.of(name)))
                        .findFirst())
                .map(viewport -> quoted(nameOf(viewport)));
    }

    /** A section may be both a viewport and its camera. */
    private String nameOf(Keys viewport) {
        return viewport.name() + (source.census().itemsOf("Camera").contains(viewport.name()) ? " viewport" : "");
    }

    /** In pixels: what {@code [Display]} says, or else what the first camera sees. */
    Point screen() {
        Keys display = source.section("Display");
        return Stream.concat(
                        Stream.of(new Point(display.number("ScreenWidth", 0), display.number("ScreenHeight", 0))),
                        viewports().stream()
                                .flatMap(viewport -> cameraOf(viewport).stream())
                                .map(camera -> frustum(camera).size()))
                .filter(Point::hasArea)
                .findFirst()
                .orElse(USUAL_SCREEN);
    }

    List<Node> objects() {
        List<Keys> viewports = viewports();
        Map<String, Set<String>> children = new LinkedHashMap<>();
        Stream.concat(
                        viewports.stream().flatMap(viewport -> cameraOf(viewport).stream()),
                        source.census().itemsOf("ParentCamera").stream()
                                .map(source::section)
                                .filter(Keys::exists))
                .forEach(camera -> {
                    String above = "";
                    for (String name : lineOf(camera)) {
                        children.computeIfAbsent(above, unused -> new LinkedHashSet<>())
                                .add(name);
                        above = name;
                    }
                });
        List<Node> objects = new ArrayList<>(cameras("", children));
        // Where all of them draw into textures for a shader to show, they go straight to the window.
        boolean anyOnScreen =
                viewports.stream().anyMatch(viewport -> textureOf(viewport).isEmpty());
        for (int order = 0; order < viewports.size(); order++) {
            objects.add(viewport(viewports.get(order), order, anyOnScreen));
        }
        if (objects.isEmpty()
                && !(source.census().having("Graphic").isEmpty()
                        && source.census().having("AnimationSet").isEmpty())) {
            Fields flat = new Fields().put("orthographic", new Fields().node());
            objects.add(offstage("Camera", new Fields().put("Camera", flat)).node());
        }
        return objects;
    }

    private List<Node> cameras(String parent, Map<String, Set<String>> children) {
        return children.getOrDefault(parent, Set.of()).stream()
                .filter(name -> !name.isEmpty())
                .map(source::section)
                .<Node>map(camera -> offstage(camera.name(), cameraParts(camera))
                        .put("children", cameras(camera.name(), children))
                        .at(camera.location()))
                .toList();
    }

    private static Fields cameraParts(Keys camera) {
        double zoom = camera.number("Zoom", 1);
        double scale = zoom > 0 ? 1 / zoom : 1;
        Point size = frustum(camera).size();
        List<String> groups = camera.has("GroupList") ? camera.items("GroupList") : List.of("default");
        Fields frustum = new Fields()
                .put("width", size.x())
                .put("height", size.y())
                .put("near", camera.number("FrustumNear", 0))
                .put("far", camera.number("FrustumFar", 0));
        return new Fields()
                .put("Transform", Placement.plain(camera).put("scale", Nodes.numbers(scale, scale, 1)))
                .put("IgnoreParent", Ignoring.of(camera))
                .put("Camera", new Fields().put("orthographic", frustum).put("groups", Nodes.texts(groups)));
    }

    private Node viewport(Keys viewport, int order, boolean mayUseTexture) {
        Optional<Point> given = viewport.point("Size");
        boolean relative = viewport.flag("UseRelativeSize", false);
        Point pixels = given.filter(unused -> !relative).orElse(Point.ZERO);
        Point share = given.map(size -> relative ? size : Point.ZERO)
                .or(() -> viewport.point("RelativeSize"))
                .orElse(Point.ONE);
        Optional<String> place = viewport.first("Position").or(() -> viewport.first("RelativePosition"));
        Optional<Point> corner = place.flatMap(Reads::vector).map(Point::middleOf);
        Point anchor =
                corner.isPresent() ? Point.ZERO : place.map(Point::ofWords).orElse(Point.ZERO);
        Node opacity = viewport.drawnNumber("BackgroundAlpha", 0, 1).orElse(Nodes.number(1));
        List<Spans> backgrounds = viewport.colors("BackgroundColor", ColorSpace.BYTES);
        Fields fields = new Fields()
                .put("camera", addressOf(cameraOf(viewport).orElseThrow()))
                .put("order", order)
                .put("background", Nodes.pick(backgrounds, color -> Nodes.color(color, opacity)));
        if (mayUseTexture && textureOf(viewport).isPresent()) {
            Point size = screen().times(share).plus(pixels);
            fields.put("textureWidth", whole(size.x(), LARGEST_TEXTURE))
                    .put("textureHeight", whole(size.y(), LARGEST_TEXTURE));
        } else {
            fields.put("area", Appearance.region(Point.ONE.minus(share).times(anchor), share))
                    .put("pixels", Appearance.region(corner.orElse(Point.ZERO).minus(pixels.times(anchor)), pixels));
        }
        return offstage(nameOf(viewport), new Fields().put("Viewport", fields)).at(viewport.location());
    }

    static double whole(double length, int most) {
        return Math.max(1, Math.min(Math.rint(length), most));
    }

    private static Fields offstage(String name, Fields components) {
        return new Fields().put("name", name).put("components", components.put("Offstage", new Fields().node()));
    }
}
