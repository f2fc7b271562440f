package dev.keel.gameplay.input;

/** Something that the player did, for {@link Input#feed}. Its text is its spelling in an {@link InputFile}. */
public sealed interface InputEvent {
    /** An action went all the way down. Each press counts, even of an action that was not released. */
    record Press(String action) implements InputEvent {
        @Override
        public String toString() {
            return "+" + action;
        }
    }

    /** An action came all the way up. */
    record Release(String action) implements InputEvent {
        @Override
        public String toString() {
            return "-" + action;
        }
    }

    /** A stick or trigger moved an action to a value from 0 to 1. */
    record Analogue(String action, float value) implements InputEvent {
        @Override
        public String toString() {
            return action + "=" + value;
        }
    }

    /** The view turned. */
    record Look(float rightDegrees, float downDegrees) implements InputEvent {
        @Override
        public String toString() {
            return "look " + rightDegrees + " " + downDegrees;
        }
    }

    /** The pointer moved to a place, given as parts of the window's width and height from its top left. */
    record Pointer(float x, float y) implements InputEvent {
        @Override
        public String toString() {
            return "pointer " + x + " " + y;
        }
    }

    /** The window took a shape: its width divided by its height. What lies under the pointer depends on it. */
    record Aspect(float ratio) implements InputEvent {
        @Override
        public String toString() {
            return "aspect " + ratio;
        }
    }
}
