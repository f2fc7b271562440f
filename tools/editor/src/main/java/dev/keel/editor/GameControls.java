package dev.keel.editor;

import dev.keel.ecs.World;
import dev.keel.gameplay.camera.View;
import dev.keel.gameplay.input.Control;
import dev.keel.gameplay.input.Devices;
import dev.keel.gameplay.input.Input;
import dev.keel.gameplay.input.Screen;
import dev.keel.render.internal.window.ToolInput;
import dev.keel.render.internal.window.ToolWindow;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Gives the keyboard, the mouse and the gamepads to a running game, until the user takes them back. */
final class GameControls {
    private static final Control ESCAPE = Control.named("key.escape");
    private static final Control SHIFT = Control.named("key.leftShift");

    /** The editor keeps those that play, pause and step. */
    private static final Set<Control> RESERVED =
            Stream.of("key.f5", "key.f6", "key.f7").map(Control::named).collect(Collectors.toSet());

    private final ToolWindow window;
    private final Set<Control> held = new HashSet<>();
    private final Vector2f pointer = new Vector2f();
    private final Vector4f picture = new Vector4f(0, 0, 1, 1);
    private @Nullable World world;
    private @Nullable Devices devices;
    private boolean wanted;
    private boolean captured;
    private boolean pointerJumps;
    private float notches;

    GameControls(ToolWindow window) {
        this.window = window;
    }

    void setWanted(boolean wanted) {
        this.wanted = wanted;
    }

    boolean isInUse() {
        return devices != null;
    }

    boolean capturesCursor() {
        return captured;
    }

    /** Where in the window the game is shown. */
    void setPicture(float left, float top, float width, float height) {
        picture.set(left, top, width, height);
    }

    /** Once a frame, with the world that is being played, if any. */
    void follow(@Nullable World running) {
        World next = wanted ? running : null;
        if (!Objects.equals(next, world)) {
            if (devices != null) {
                devices.close();
            }
            held.clear();
            world = next;
            devices = null;
            if (next != null) {
                // A frame that was rewound to has the keys that were down then.
                Input.of(next).releaseAll();
                devices = Devices.attach(Input.of(next));
            }
        }
        boolean captures = next != null
                && Objects.requireNonNullElseGet(
                        Screen.of(next).settings().captureCursor,
                        () -> View.of(next).followsLook());
        pointerJumps |= captures != captured;
        if (captured && !captures) {
            window.setCursor(ToolWindow.Cursor.ARROW);
        }
        captured = captures;
        if (devices != null) {
            devices.resize((int) picture.z, (int) picture.w);
            window.pollGamepads(devices);
        }
    }

    /** Returns whether the event is the game's alone. */
    boolean take(ToolInput event) {
        Devices game = wanted ? devices : null;
        if (event instanceof ToolInput.Pointer moved) {
            move(moved, game);
            return captured;
        } else if (game == null) {
            return false;
        } else if (event instanceof ToolInput.Press press) {
            return press(press, game);
        } else if (event instanceof ToolInput.Wheel wheel && isOverPicture()) {
            turnWheel(wheel.up(), game);
            return true;
        }
        wanted = !(event instanceof ToolInput.FocusLost);
        return event instanceof ToolInput.Typed;
    }

    private void move(ToolInput.Pointer to, @Nullable Devices game) {
        if (game != null && captured && !pointerJumps) {
            game.moveMouse(to.x() - pointer.x, to.y() - pointer.y);
        }
        pointerJumps = false;
        pointer.set(to.x(), to.y());
        if (game != null && !captured && isOverPicture()) {
            game.pointAt((pointer.x - picture.x) / picture.z, (pointer.y - picture.y) / picture.w);
        }
    }

    private boolean isOverPicture() {
        return captured
                || (pointer.x >= picture.x
                        && pointer.x <= picture.x + picture.z
                        && pointer.y >= picture.y
                        && pointer.y <= picture.y + picture.w);
    }

    private boolean press(ToolInput.Press press, Devices game) {
        Control control = press.control();
        if (!press.down()) {
            game.set(control, 0);
            return held.remove(control);
        } else if (RESERVED.contains(control)) {
            return false;
        } else if (control.equals(ESCAPE) && (held.contains(SHIFT) || !game.isBound(ESCAPE))) {
            wanted = false;
        } else if (control.toString().startsWith("mouse.") && !isOverPicture()) {
            wanted = false;
            return false;
        } else {
            held.add(control);
            game.set(control, 1);
        }
        return true;
    }

    private void turnWheel(float up, Devices game) {
        notches += up;
        if (Math.abs(notches) >= 1) {
            Control way = Control.named(notches > 0 ? "mouse.wheelUp" : "mouse.wheelDown");
            notches %= 1;
            game.set(way, 1);
            game.set(way, 0);
        }
    }
}
