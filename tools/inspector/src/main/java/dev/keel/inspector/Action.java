package dev.keel.inspector;

import java.util.List;

/** One change that has been made, of the several that a step of the {@link History} may have. */
interface Action {
    void undo();

    void redo();

    /** The values that it set on purpose, for a file to hold. */
    default List<Place> places() {
        return List.of();
    }

    static Action of(Runnable undo, Runnable redo) {
        return new Action() {
            @Override
            public void undo() {
                undo.run();
            }

            @Override
            public void redo() {
                redo.run();
            }
        };
    }
}
