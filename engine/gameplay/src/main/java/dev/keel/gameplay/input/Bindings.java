package dev.keel.gameplay.input;

import dev.keel.data.Problems;
import dev.keel.reflect.Names;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.scene.Project;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A game's actions with the controls that work them, and its axes. Immutable. */
public final class Bindings {
    /** One word of an input file. */
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_.-]*");

    /** The built-in actions and axes, which every game has. */
    public static final Bindings DEFAULT = new Bindings(Map.of(), Map.of())
            .withAction(Input.FORWARD, "key.w", "key.up", "pad.leftStickUp")
            .withAction(Input.BACK, "key.s", "key.down", "pad.leftStickDown")
            .withAction(Input.LEFT, "key.a", "key.left", "pad.leftStickLeft")
            .withAction(Input.RIGHT, "key.d", "key.right", "pad.leftStickRight")
            .withAction(Input.JUMP, "key.space", "pad.a")
            .withAction(Input.SPRINT, "key.leftShift", "pad.leftThumb")
            .withAction("lookLeft", "pad.rightStickLeft")
            .withAction("lookRight", "pad.rightStickRight")
            .withAction("lookUp", "pad.rightStickUp")
            .withAction("lookDown", "pad.rightStickDown")
            .withAction(Input.FREE_CAMERA)
            .withAxis(Input.MOVE_X, Input.LEFT, Input.RIGHT)
            .withAxis(Input.MOVE_Y, Input.BACK, Input.FORWARD)
            .withAxis(Input.LOOK_X, "lookLeft", "lookRight")
            .withAxis(Input.LOOK_Y, "lookUp", "lookDown");

    record Axis(String negative, String positive) {}

    private final Map<String, List<Control>> actions;
    private final Map<String, Axis> axes;

    private Bindings(Map<String, List<Control>> actions, Map<String, Axis> axes) {
        this.actions = actions;
        this.axes = axes;
    }

    /** The defaults with the project's {@code "input"} laid over them. Mistakes are reported and left out. */
    public static Bindings of(Project project, Problems problems) {
        return InputSettings.read(project, problems).bindings();
    }

    /**
     * With an action added, or its controls replaced.
     *
     * @throws PathException if the name is not one word, or a control is unknown
     */
    public Bindings withAction(String action, String... controls) {
        Map<String, List<Control>> changed = new LinkedHashMap<>(actions);
        changed.put(word(action), Stream.of(controls).map(Control::named).toList());
        return new Bindings(changed, axes);
    }

    /**
     * With an axis, whose value is that of the positive action less that of the negative one.
     *
     * @throws PathException if the name is not one word, or an action is unknown
     */
    public Bindings withAxis(String axis, String negative, String positive) {
        Map<String, Axis> changed = new LinkedHashMap<>(axes);
        changed.put(word(axis), new Axis(action(negative), action(positive)));
        return new Bindings(actions, changed);
    }

    /** The names of the actions. */
    public List<String> actions() {
        return List.copyOf(actions.keySet());
    }

    /** Throws {@link PathException} if there is no such action. */
    public List<Control> controls(String action) {
        List<Control> controls = actions.get(action);
        if (controls == null) {
            throw unknown("action", action, actions.keySet(), "actions");
        }
        return controls;
    }

    String action(String name) {
        controls(name);
        return name;
    }

    Axis axis(String name) {
        Axis axis = axes.get(name);
        if (axis == null) {
            throw unknown("axis", name, axes.keySet(), "axes");
        }
        return axis;
    }

    private static PathException unknown(String kind, String name, Collection<String> known, String key) {
        String fix = Names.nearest(name, known)
                .map(Names::didYouMean)
                .orElse("add it to input." + key + " in keel.json, or use one of " + String.join(", ", known));
        return new PathException(Problem.error("there is no " + kind + " " + InputParser.quote(name))
                .withFix(fix));
    }

    private static String word(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new PathException(Problem.error(InputParser.quote(name) + " cannot be a name")
                    .withFix("write one word that starts with a letter, such as 'openDoor'"));
        }
        return name;
    }
}
