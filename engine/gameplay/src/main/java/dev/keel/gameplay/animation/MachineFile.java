package dev.keel.gameplay.animation;

import dev.keel.data.Json;
import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.data.References;
import dev.keel.data.Resources;
import dev.keel.data.ValueReader;
import dev.keel.gameplay.internal.JsonCursor;
import dev.keel.reflect.Names;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.scene.AssetFile;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A state machine with its JSON, so that a mistake can be shown where it is written. */
record MachineFile(StateMachine machine, JsonCursor source) {
    static final MachineFile NONE = new MachineFile(new StateMachine(), JsonCursor.of(Node.Mapping.of()));

    /** Piccolo's ten states. */
    static final MachineFile LOCOMOTION = builtIn("locomotion.stateMachine.json");

    private static MachineFile builtIn(String name) {
        return of(Json.parse(Resources.text(MachineFile.class, name), name), new Problems());
    }

    static MachineFile read(AssetFile file) {
        Problems problems = new Problems();
        MachineFile read = of(Json.parse(file.text(), file.asset().path()), problems);
        problems.list().forEach(file::warn);
        return read;
    }

    static MachineFile of(Node root, Problems problems) {
        Node content = root instanceof Node.Mapping mapping ? mapping.without("keel") : root;
        Optional<StateMachine> machine = new ValueReader(new TypeRegistry(), References.NONE, problems)
                .read(content, Type.of(StateMachine.class), "StateMachine");
        problems.throwIfErrors();
        return new MachineFile(machine.orElseThrow(), JsonCursor.of(root));
    }

    static String clipOf(String name, AnimationState state) {
        return state.clip.isEmpty() ? name : state.clip;
    }

    boolean playsOnly(Set<String> clips) {
        return machine.states.entrySet().stream()
                .allMatch(state -> clips.contains(clipOf(state.getKey(), state.getValue())));
    }

    /** Finds what is wrong whoever uses it. */
    void checkStates(Consumer<Problem> problems) {
        if (machine.states.isEmpty()) {
            problems.accept(source.get("states").place(Problem.error("a state machine needs at least one state")));
        }
        forEachTransition((transition, written) -> {
            if (!machine.states.containsKey(transition.to)) {
                problems.accept(written.get("to")
                        .place(Problem.error("there is no state '" + transition.to + "'")
                                .withFix(Names.suggest(transition.to, machine.states.keySet()))));
            }
        });
    }

    /** Finds the names that it uses and an animator lacks. */
    void checkAgainst(Set<String> clips, Set<String> parameters, Consumer<Problem> problems) {
        machine.states.forEach((name, state) -> {
            String clip = clipOf(name, state);
            if (!clips.contains(clip)) {
                problems.accept(source.get("states").get(name).get("clip").place(Rig.noSuch("clip", clip, clips)));
            }
        });
        forEachTransition((transition, written) -> {
            for (int i = 0; i < transition.when.size(); i++) {
                String name = transition.when.get(i).parameter();
                if (!parameters.contains(name)) {
                    problems.accept(written.get("when").at(i).place(Parameters.undeclared(name, parameters)));
                }
            }
        });
    }

    private void forEachTransition(BiConsumer<AnimationTransition, JsonCursor> action) {
        for (int i = 0; i < machine.anyState.size(); i++) {
            action.accept(machine.anyState.get(i), source.get("anyState").at(i));
        }
        machine.states.forEach((name, state) -> {
            for (int i = 0; i < state.transitions.size(); i++) {
                action.accept(
                        state.transitions.get(i),
                        source.get("states").get(name).get("transitions").at(i));
            }
        });
    }
}
