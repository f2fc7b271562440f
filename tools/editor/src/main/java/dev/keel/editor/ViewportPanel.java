package dev.keel.editor;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Lineage;
import dev.keel.ecs.World;
import dev.keel.gameplay.visual.Debug;
import dev.keel.inspector.Edits;
import dev.keel.inspector.SafeText;
import dev.keel.render.internal.window.Eye;
import dev.keel.render.internal.window.Preview;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import dev.keel.scene.Up;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.flag.ImGuiMouseButton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The picture of the scene, and all that is done in it. */
final class ViewportPanel {
    /** How many objects are measured to fit them into the view. */
    private static final int MOST_MEASURED = 5000;

    private final Session session;
    private final Stagehand stagehand;
    private final ObjectActions actions;
    private final Gizmo gizmo;
    private final Navigation navigation;
    private final Pacer redraws = new Pacer();

    /** For each file that has been open. */
    private final Map<String, EditorCamera> cameras = new HashMap<>();

    private EditorCamera camera = new EditorCamera();
    private @Nullable Picture picture;
    private boolean usesGameCamera;
    private boolean showsGrid = true;
    private boolean showsColliders;
    private boolean focuses;
    private boolean wasDrawn;
    private boolean wasBusy;
    private boolean comesForward;
    private float dt;
    private Effort effort = Effort.USUAL;
    private List<?> drawnState = List.of();
    private float sinceDrawn;
    private int texture;

    enum Effort {
        /** For a frame that only takes input, and is not shown. */
        LEAST,
        USUAL,
        /** At full quality, however long that takes. */
        BEST
    }

    ViewportPanel(Session session, Stagehand stagehand, GuiInput input, ObjectActions actions) {
        this.session = session;
        this.stagehand = stagehand;
        this.actions = actions;
        gizmo = new Gizmo(session);
        navigation = new Navigation(input);
    }

    void beginFrame(float dt, Effort effort) {
        this.dt = dt;
        this.effort = effort;
        if (!wasDrawn) {
            gizmo.cancel();
            navigation.listen(false);
        }
        wasDrawn = false;
        wasBusy = gizmo.isDragged() || navigation.isDragging();
    }

    /** Whether a drag was going on as the frame began, which has the keys. */
    boolean isBusy() {
        return wasBusy;
    }

    void focusSoon() {
        focuses = true;
    }

    /** Looks through the game's camera, and gives the game the input. */
    void enterGame() {
        usesGameCamera = true;
        controlGame();
    }

    void controlGame() {
        stagehand.controls.setWanted(usesGameCamera);
        comesForward = true;
    }

    /** Frees the mouse and the keys at once, and not with the next frame. */
    void leaveGame() {
        stagehand.follow(null);
    }

    /** Where a new object goes: on what is in the middle of the picture. */
    Vector3f spot() {
        return picture == null
                ? new Vector3f()
                : spotAt(picture, picture.left() + picture.width() / 2, picture.top() + picture.height() / 2);
    }

    private Vector3f spotAt(Picture shown, float x, float y) {
        Picture.Ray ray = shown.rayThrough(x, y);
        if (shown.eye().flat()) {
            return ray.at(-ray.origin().dot(ray.direction()));
        }
        Vector3fc up = Stage.of(session.world()).up.up();
        float toGround = -ray.origin().dot(up) / ray.direction().dot(up);
        return ray.at(stagehand
                .previewOf(session.world())
                .pick(ray.origin(), ray.direction())
                .map(Preview.Hit::distance)
                .orElse(toGround > 0 && toGround < 10 * camera.distance() ? toGround : camera.distance()));
    }

    void draw() {
        if (!session.document().isOpen()) {
            SafeText.wrapped("No scene is open. File > Open lists them, and one that is mended opens by itself.");
            session.obstacles().forEach(problem -> SafeText.error(problem.toString()));
            return;
        }
        if (comesForward) {
            // No field may keep the keyboard while the game has it.
            ImGui.setWindowFocus();
            comesForward = false;
        }
        wasDrawn = true;
        usesGameCamera &= session.play().isPresent();
        World world = session.world();
        Preview preview = stagehand.previewOf(world);
        drawTools(world);
        Picture area = new Picture(
                camera.eye(),
                ImGui.getWindowPosX(),
                ImGui.getCursorScreenPosY(),
                Math.max(1, ImGui.getWindowWidth()),
                Math.max(1, ImGui.getWindowPosY() + ImGui.getWindowHeight() - ImGui.getCursorScreenPosY()));
        boolean hovered = ImGui.isWindowHovered() && ImGui.getMousePosY() >= area.top();
        stagehand.controls.setPicture(area.left(), area.top(), area.width(), area.height());
        session.attempt(() -> aim(world, preview, area, hovered));
        ImGui.setCursorScreenPos(area.left(), area.top());
        ImGui.pushClipRect(area.left(), area.top(), area.left() + area.width(), area.top() + area.height(), false);
        if (session.attempt(() -> show(world, preview, area)).isEmpty()) {
            picture =
                    new Picture(preview.eye().orElse(area.eye()), area.left(), area.top(), area.width(), area.height());
            interact(world, preview, picture, hovered);
        }
        ImGui.popClipRect();
    }

    private void drawTools(World world) {
        ImGuiIO io = ImGui.getIO();
        gizmo.drawTools(!navigation.isDragging() && !io.getWantTextInput() && !io.getKeyCtrl() && !io.getKeySuper());
        ImGui.sameLine(0, Widgets.em(1));
        showsGrid ^= Widgets.toggle("Grid", showsGrid, "");
        ImGui.sameLine();
        if (Widgets.toggle("2D", camera.isFlat(), "Look straight ahead, without perspective")) {
            camera.setFlat(!camera.isFlat());
            usesGameCamera = false;
        }
        if (session.play().isPresent()) {
            ImGui.sameLine();
            usesGameCamera ^= Widgets.toggle("Game", usesGameCamera, "Look through the game's camera");
        }
        ImGui.sameLine();
        if (Widgets.toggle("Colliders", showsColliders, "")) {
            showsColliders ^= true;
            Debug.of(world).colliders = showsColliders;
        }
    }

    private void aim(World world, Preview preview, Picture area, boolean hovered) {
        String key =
                session.project().files().opened() + "/" + session.document().file();
        EditorCamera known = cameras.get(key);
        camera = known == null ? new EditorCamera() : known;
        camera.setUp(Stage.of(world).up);
        if (known == null) {
            cameras.put(key, camera);
            beginWith(world, preview, area);
        }
        boolean steers = navigation.listen(hovered && !gizmo.isDragged() && !isPlayed());
        if ((steers || focuses) && usesGameCamera) {
            preview.eye().ifPresent(camera::copy);
            usesGameCamera = false;
        }
        if (steers) {
            navigation.steer(camera, area, dt);
        }
        if (focuses) {
            focuses = false;
            Bounds bounds = measure(world, preview, session.edits().selection());
            camera.frame(bounds.centre(), bounds.radius() * (camera.isFlat() ? 1 : 1.6f), area.aspect());
        }
    }

    /** A flat game starts as its camera sees it, and any other near its player or with all in sight. */
    private void beginWith(World world, Preview preview, Picture area) {
        preview.draw((int) area.width(), (int) area.height(), null, 1, 0, false);
        Entity player = Stage.of(world).player;
        Optional<Eye> flat = preview.eye().filter(Eye::flat);
        if (flat.isPresent()) {
            camera.copy(flat.get());
        } else if (player != null && world.isAlive(player)) {
            camera.frame(Transforms.inWorld(world, player, new Transform()).position, 0, area.aspect());
        } else {
            Bounds bounds = measure(world, preview, Trees.roots(world));
            camera.frame(bounds.centre(), bounds.radius(), area.aspect());
            camera.setFlat(Stage.of(world).up == Up.Y_DOWN);
        }
    }

    private static Bounds measure(World world, Preview preview, List<Entity> objects) {
        return Bounds.of(preview, world, Trees.withDescendants(world, objects, MOST_MEASURED));
    }

    private boolean isPlayed() {
        return usesGameCamera && session.isRunning();
    }

    /** Where a picture is slow to draw, one that may not have changed is seldom drawn, so that the panels stay quick. */
    private void show(World world, Preview preview, Picture area) {
        Edits edits = session.edits();
        List<?> state = List.of(
                preview,
                area,
                camera.eye(),
                edits.version(),
                edits.selection(),
                world.frame(),
                usesGameCamera,
                showsGrid,
                showsColliders);
        sinceDrawn += dt;
        boolean isDue = session.isRunning() || edits.isUnderWay() || redraws.isReady();
        if (effort == Effort.BEST || (effort == Effort.USUAL && isDue) || !state.equals(drawnState)) {
            drawnState = List.of();
            redraws.run(() -> redraw(world, preview, area));
            drawnState = state;
        }
        ImGui.image(texture, area.width(), area.height(), 0, 1, 1, 0);
    }

    private void redraw(World world, Preview preview, Picture area) {
        if (showsGrid && !usesGameCamera) {
            Marks.grid(preview, camera, Stage.of(world).up);
        }
        if (!isPlayed()) {
            Marks.outline(preview, world, session.edits().selection());
        }
        if (showsColliders) {
            Marks.colliders(world, session.play().isEmpty());
        }
        texture = preview.draw(
                Math.round(area.width() * stagehand.density()),
                Math.round(area.height() * stagehand.density()),
                usesGameCamera ? null : camera.eye(),
                session.play().map(Play::alpha).orElse(1f),
                sinceDrawn,
                effort == Effort.BEST);
        sinceDrawn = 0;
    }

    private void interact(World world, Preview preview, Picture shown, boolean hovered) {
        float x = ImGui.getMousePosX();
        float y = ImGui.getMousePosY();
        if (ImGui.beginDragDropTarget()) {
            actions.droppedPrefab()
                    .ifPresent(prefab -> session.later(() -> actions.add(null, prefab, spotAt(shown, x, y))));
            ImGui.endDragDropTarget();
        }
        boolean clicked = hovered && ImGui.isMouseClicked(ImGuiMouseButton.Left) && !navigation.isDragging();
        if (isPlayed()) {
            gizmo.cancel();
            hint(
                    shown,
                    stagehand.controls.isInUse() ? "Esc frees the mouse and the keys" : "Click to control the game");
            if (clicked) {
                controlGame();
            }
            return;
        }
        Optional<Entity> pinned = Pins.draw(world, preview, shown);
        gizmo.draw(shown, clicked);
        if (clicked && !gizmo.isDragged()) {
            Picture.Ray ray = shown.rayThrough(x, y);
            actions.click(
                    pinned.or(() -> preview.pick(ray.origin(), ray.direction()).map(Preview.Hit::entity))
                            .map(hit -> wholeOf(world, hit))
                            .orElse(null));
        }
    }

    /** A click takes the prefab instance that a piece belongs to, and once that is selected, the piece. */
    private Entity wholeOf(World world, Entity piece) {
        return Lineage.ancestors(world, piece)
                .filter(above -> Trees.prefabOf(world, piece).isEmpty()
                        && Trees.prefabOf(world, above).isPresent())
                .findFirst()
                .filter(instance -> !session.edits().selection().contains(instance))
                .orElse(piece);
    }

    private static void hint(Picture shown, String text) {
        float x = shown.left() + Widgets.em(0.5f);
        float y = shown.top() + shown.height() - Widgets.em(1.5f);
        ImGui.getWindowDrawList().addText(x + 1, y + 1, 0xFF000000, text);
        ImGui.getWindowDrawList().addText(x, y, 0xFFFFFFFF, text);
    }
}
