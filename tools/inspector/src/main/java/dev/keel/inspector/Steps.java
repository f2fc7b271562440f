package dev.keel.inspector;

import dev.keel.ecs.Entity;
import dev.keel.reflect.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Gathers actions into steps, and undoes and redoes those with their selections. {@link Edits} has the contracts. */
final class Steps {
    private final Edits owner;
    private final History history = new History();
    private long version;

    /** Of the step that is under way. */
    private final List<Action> actions = new ArrayList<>();

    private List<Supplier<Entity>> selectionAtStart = List.of();
    private String label = "";
    private int depth;

    Steps(Edits owner) {
        this.owner = owner;
    }

    long version() {
        return version;
    }

    void advanceVersion() {
        version++;
    }

    List<Action> actions() {
        return actions;
    }

    void group(String label, Runnable edits) {
        begin(label);
        int start = actions.size();
        boolean done = false;
        try {
            edits.run();
            done = true;
        } finally {
            if (!done && depth > 1) {
                depth--;
                takeBackFrom(start);
            } else if (!done) {
                cancel();
            }
        }
        end();
    }

    void begin(String label) {
        if (depth++ == 0) {
            this.label = label;
            selectionAtStart = selected();
        }
    }

    void end() {
        if (depth == 0) {
            return;
        } else if (depth <= 2) {
            merge();
        }
        if (depth > 1) {
            depth--;
            return;
        }
        actions.removeIf(action -> action instanceof PartChange change && change.isEmpty());
        try {
            owner.settle();
        } catch (Throwable e) {
            cancel();
            throw e;
        }
        depth = 0;
        if (!actions.isEmpty()) {
            history.add(new History.Entry(label, List.copyOf(actions), selectionAtStart, selected()));
            actions.clear();
            version++;
        }
    }

    boolean isUnderWay() {
        return depth > 0;
    }

    void cancel() {
        depth = 0;
        if (!actions.isEmpty()) {
            takeBackFrom(0);
            arrive(selectionAtStart);
        }
    }

    boolean undo() {
        finish();
        Optional<History.Entry> step = history.back();
        step.ifPresent(found -> {
            for (int i = found.actions().size() - 1; i >= 0; i--) {
                replay(found.actions().get(i)::undo);
            }
            arrive(found.before());
        });
        return step.isPresent();
    }

    boolean redo() {
        finish();
        Optional<History.Entry> step = history.forward();
        step.ifPresent(found -> {
            found.actions().forEach(action -> replay(action::redo));
            arrive(found.after());
        });
        return step.isPresent();
    }

    Optional<String> undoLabel() {
        return history.undoLabel();
    }

    Optional<String> redoLabel() {
        return history.redoLabel();
    }

    private void finish() {
        depth = Math.min(depth, 1);
        end();
    }

    private void arrive(List<Supplier<Entity>> selected) {
        owner.select(selected.stream().map(Supplier::get).toList());
        version++;
    }

    /** A running game may have moved on so far that a change no longer fits. The rest of the step still counts. */
    private void replay(Runnable change) {
        Failures.of(change)
                .ifPresent(failure -> owner.world()
                        .report(Problem.warning("a part of this edit no longer fits: " + Failures.reason(failure))));
    }

    private void takeBackFrom(int start) {
        while (actions.size() > start) {
            replay(actions.remove(actions.size() - 1)::undo);
        }
    }

    /** Keeps a drag to one change for each part, however many frames it takes. */
    private void merge() {
        List<Action> merged = new ArrayList<>();
        Map<Place, Integer> latest = new HashMap<>();
        for (Action action : actions) {
            if (action instanceof PartChange change) {
                Integer at = latest.get(change.whole());
                Optional<PartChange> both = at == null ? Optional.empty() : ((PartChange) merged.get(at)).then(change);
                if (at != null && both.isPresent()) {
                    merged.set(at, both.get());
                    continue;
                }
                latest.put(change.whole(), merged.size());
            } else {
                latest.clear();
            }
            merged.add(action);
        }
        actions.clear();
        actions.addAll(merged);
    }

    private List<Supplier<Entity>> selected() {
        return owner.selection().stream().map(owner::handle).toList();
    }
}
