package dev.keel.gameplay.objects;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;

/** Carries out {@link Age}: gives a family, and what it spawns, the turns that it is to have had. */
final class Ageing {
    /** Before the world's first tick, which tells how long they are. */
    private static final float DEFAULT_STEP = 1 / 60f;

    private static final float LEAST_STEP = 1 / 240f;

    /** What is left of an age once it has been divided into steps that floats hold only roughly. */
    private static final double CRUMB = 1e-5;

    private final World world;
    private final Budget budget;
    private final Function<Turn, List<Entity>> run;
    private final Query toAge;

    /** @param run takes a turn, and returns what was made in it */
    Ageing(World world, Budget budget, Function<Turn, List<Entity>> run) {
        this.world = world;
        this.budget = budget;
        this.run = run;
        toAge = world.query().with(Age.class);
    }

    /** Returns what was made meanwhile. */
    List<Entity> age(Turn turn) {
        List<Entity> born = new ArrayList<>();
        for (Entity head : turn.find(toAge)) {
            if (world.isAlive(head) && world.has(head, Age.class)) {
                born.addAll(budget.whileAgeing(() -> age(head, world.read(head, Age.class).seconds)));
            }
        }
        return born;
    }

    private List<Entity> age(Entity head, float seconds) {
        List<Entity> family = Families.of(world, List.of(head));
        world.remove(head, Age.class);
        float step = world.lastDt() > 0 ? Math.max(world.lastDt(), LEAST_STEP) : DEFAULT_STEP;
        List<Entity> living = new ArrayList<>(family);
        for (double left = seconds; left > CRUMB && !living.isEmpty() && budget.grantAgeingStep(head); left -= step) {
            living.addAll(run.apply(new Turn(living, (float) Math.min(left, step))));
            living.removeIf(member -> !world.isAlive(member));
        }
        living.removeAll(new HashSet<>(family));
        return living;
    }
}
