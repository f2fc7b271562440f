package dev.keel.gameplay;

/** Something that the player did, for {@link Input#feed}. Its text is its spelling in an {@link InputFile}. */
public sealed interface InputEvent {
    /** An action went down. Each press counts, even of an action that was not released. */
    record Press(String action) implements InputEvent {
        @Override
        public String toString() {
            return "+" + action;
        }
    }

    /** An action came up. */
    record Release(String action) implements InputEvent {
        @Override
        public String toString() {
            return "-" + action;
        }
    }

    /** The view turned. */
    record Look(float rightDegrees, float downDegrees) implements InputEvent {
        @Override
        public String toString() {
            return "look " + rightDegrees + " " + downDegrees;
        }
    }
}
