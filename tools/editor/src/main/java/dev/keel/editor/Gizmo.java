package dev.keel.editor;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Lineage;
import dev.keel.ecs.World;
import dev.keel.inspector.Edits;
import dev.keel.inspector.SafeText;
import dev.keel.render.internal.window.Eye;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import imgui.ImGui;
import imgui.extension.imguizmo.ImGuizmo;
import imgui.extension.imguizmo.flag.Mode;
import imgui.extension.imguizmo.flag.Operation;
import imgui.flag.ImGuiMouseButton;
import imgui.flag.ImGuiSliderFlags;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.joml.AxisAngle4f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The handles that move, turn and scale the selection, about the object that was selected last. */
final class Gizmo {
    private static final float LEAST_STEP = 0.001f;
    private static final float MOST_DRIFT_DEGREES = 0.5f;
    private static final float HANDLE_LINES = 5;
    private static final float SHARE_OF_WIDTH = 0.05f;

    enum Tool {
        MOVE("Move", "w", Operation.TRANSLATE, Operation.TRANSLATE_X | Operation.TRANSLATE_Y),
        ROTATE("Rotate", "e", Operation.ROTATE, Operation.ROTATE_Z),
        SCALE("Scale", "r", Operation.SCALE, Operation.SCALE_X | Operation.SCALE_Y);

        final String label;
        final String key;
        private final int handles;
        private final int flatHandles;

        Tool(String label, String key, int handles, int flatHandles) {
            this.label = label;
            this.key = key;
            this.handles = handles;
            this.flatHandles = flatHandles;
        }
    }

    private final Session session;
    private final float[] matrix = new float[16];

    /** For each tool: units, degrees, and a share of the size. */
    private final Map<Tool, float[]> steps =
            Map.of(Tool.MOVE, new float[] {0.5f}, Tool.ROTATE, new float[] {15}, Tool.SCALE, new float[] {0.1f});

    private final Map<Entity, Transform> starts = new LinkedHashMap<>();
    private final Matrix4f pivot = new Matrix4f();
    private @Nullable Edits dragged;
    private Tool tool = Tool.MOVE;
    private boolean local;
    private boolean snaps;
    private boolean hasMoved;

    Gizmo(Session session) {
        this.session = session;
    }

    boolean isDragged() {
        return dragged != null;
    }

    /** @param hearsKeys whether a tool's key chooses it now */
    void drawTools(boolean hearsKeys) {
        for (Tool each : Tool.values()) {
            if (Widgets.toggle(each.label, each == tool, each.key.toUpperCase(Locale.ROOT))
                    || (hearsKeys && !isDragged() && Widgets.isPressed(each.key))) {
                tool = each;
            }
            ImGui.sameLine();
        }
        local ^= Widgets.toggle("Local", local, "Along the object's own axes");
        ImGui.sameLine();
        snaps ^= Widgets.toggle("Snap", snaps, "Go in steps. Ctrl does the opposite while it is held.");
        ImGui.sameLine();
        ImGui.setNextItemWidth(Widgets.em(3));
        float[] step = requireNonNull(steps.get(tool));
        ImGui.dragFloat("##step", step, step[0] / 50, LEAST_STEP, 1e6f, "%g", ImGuiSliderFlags.AlwaysClamp);
        SafeText.tooltip("The size of a step");
    }

    /** @param startsDrags whether a press on a handle is for it */
    void draw(Picture picture, boolean startsDrags) {
        Edits edits = session.edits();
        World world = edits.world();
        List<Entity> selection = edits.selection();
        if (dragged == null) {
            if (selection.isEmpty()) {
                cancel();
                return;
            }
            Transform pose = Transforms.inWorld(world, selection.get(selection.size() - 1), new Transform());
            pivot.translationRotate(pose.position, Transforms.unit(pose.rotation))
                    .get(matrix);
        }
        manipulate(picture, startsDrags || dragged != null);
        if (dragged == null && ImGuizmo.isUsing()) {
            begin(edits);
        }
        if (dragged != null && (Widgets.isPressed("escape") || !dragged.equals(edits))) {
            cancel();
        } else if (dragged != null && !session.attempt(() -> apply(edits)).isEmpty()) {
            cancel();
        } else if (dragged != null && !ImGuizmo.isUsing()) {
            dragged = null;
            session.later(edits::end);
        }
    }

    /** Takes back a drag, if there is one. Call it in a frame in which it is not drawn. */
    void cancel() {
        if (dragged != null && dragged.equals(session.edits())) {
            session.later(dragged::cancel);
        }
        dragged = null;
        ImGuizmo.setEnabled(false);
    }

    private void manipulate(Picture picture, boolean enabled) {
        Eye eye = picture.eye();
        boolean acrossZ = eye.flat() && Math.abs(eye.rotation().transform(new Vector3f(0, 0, 1)).z) > 0.99f;
        float step = step();
        // Disabled handles would be drawn grey, so that is left to a press on one.
        ImGuizmo.setEnabled(enabled || !ImGui.isMouseClicked(ImGuiMouseButton.Left) || !ImGuizmo.isOver());
        ImGuizmo.setAllowAxisFlip(false);
        ImGuizmo.setOrthographic(eye.flat());
        ImGuizmo.setDrawList();
        // The handles are a fixed share of the rectangle, so they get a larger one that shows more in the same scale.
        float growth = Widgets.em(HANDLE_LINES) / (SHARE_OF_WIDTH * picture.width());
        float margin = (growth - 1) / 2;
        ImGuizmo.setRect(
                picture.left() - margin * picture.width(),
                picture.top() - margin * picture.height(),
                growth * picture.width(),
                growth * picture.height());
        ImGuizmo.manipulate(
                eye.view().get(new float[16]),
                eye.projection(picture.aspect())
                        .scaleLocal(1 / growth, 1 / growth, 1)
                        .get(new float[16]),
                matrix,
                acrossZ ? tool.flatHandles : tool.handles,
                local || tool == Tool.SCALE ? Mode.LOCAL : Mode.WORLD,
                new float[] {step, step, step});
    }

    /** Zero where it does not snap. */
    private float step() {
        return snaps != ImGui.getIO().getKeyCtrl() ? requireNonNull(steps.get(tool))[0] : 0;
    }

    /** ImGuizmo adds a turn up from small ones, and so misses a step by some hundredths of a degree. */
    static Quaternionf onStep(Quaternionf turn, float degrees) {
        AxisAngle4f exact = turn.get(new AxisAngle4f());
        double step = Math.toRadians(degrees);
        double nearest = Math.rint(exact.angle / step) * step;
        if (Math.abs(nearest - exact.angle) > Math.toRadians(MOST_DRIFT_DEGREES)) {
            return turn;
        }
        return nearest == 0
                ? new Quaternionf()
                : new Quaternionf().rotationAxis((float) nearest, exact.x, exact.y, exact.z);
    }

    private void begin(Edits edits) {
        World world = edits.world();
        starts.clear();
        hasMoved = false;
        for (Entity object : Lineage.outermost(world, edits.selection())) {
            if (world.has(object, Transform.class)) {
                starts.put(object, Transforms.inWorld(world, object, new Transform()));
            }
        }
        edits.begin(tool.label);
        dragged = edits;
    }

    private void apply(Edits edits) {
        World world = edits.world();
        Matrix4f now = new Matrix4f().set(matrix);
        if (!now.isFinite() || (now.equals(pivot, 1e-6f) && !hasMoved)) {
            return;
        }
        hasMoved = true;
        Matrix4f change = now.mulAffine(pivot.invertAffine(new Matrix4f()), new Matrix4f());
        Quaternionf turn = change.getUnnormalizedRotation(new Quaternionf());
        if (tool == Tool.ROTATE && step() > 0) {
            turn.set(onStep(turn, step()));
            change.rotationAround(turn, pivot.m30(), pivot.m31(), pivot.m32());
        }
        starts.forEach((object, start) -> {
            if (world.isAlive(object)) {
                Transform pose = new Transform().set(start);
                change.transformPosition(pose.position);
                if (tool == Tool.ROTATE) {
                    pose.rotation.premul(turn).normalize();
                } else if (tool == Tool.SCALE) {
                    pose.scale.mul(now.getScale(new Vector3f()));
                }
                write(edits, object, Transforms.toLocal(world, object, pose, pose));
            }
        });
    }

    /** Sets only what has really changed, so that a file gets no override of the rest. */
    private void write(Edits edits, Entity object, Transform local) {
        Transform old = edits.world().read(object, Transform.class);
        for (int axis = 0; axis < 3; axis++) {
            if (Math.abs(local.position.get(axis) - old.position.get(axis)) < LEAST_STEP / 2) {
                local.position.setComponent(axis, old.position.get(axis));
            } else {
                local.position.setComponent(axis, tidy(local.position).get(axis));
            }
        }
        if (!local.position.equals(old.position)) {
            edits.set(object, "Transform.position", local.position);
        }
        if (tool == Tool.ROTATE) {
            edits.set(object, "Transform.rotation", local.rotation);
        } else if (tool == Tool.SCALE) {
            edits.set(object, "Transform.scale", tidy(local.scale));
        }
    }

    /** To three decimals, as a person would type it. */
    static Vector3f tidy(Vector3fc value) {
        return new Vector3f(tidy(value.x()), tidy(value.y()), tidy(value.z()));
    }

    private static float tidy(float value) {
        return (float) (Math.round(value * 1000.0) / 1000.0);
    }
}
