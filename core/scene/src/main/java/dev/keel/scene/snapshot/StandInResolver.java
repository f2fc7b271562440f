package dev.keel.scene.snapshot;

import dev.keel.data.internal.binary.Catalog;
import dev.keel.data.internal.binary.Damage;
import dev.keel.data.internal.binary.Losses;
import dev.keel.data.internal.binary.Saved;
import dev.keel.data.internal.binary.StandIns;
import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.EntityMethod;
import dev.keel.ecs.GameTimer;
import dev.keel.ecs.World;
import dev.keel.ecs.internal.image.Insides;
import dev.keel.ecs.internal.image.WorldImage.ModuleAction;
import dev.keel.ecs.internal.image.WorldImage.TimerState;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import dev.keel.scene.Asset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns what {@link StandInMaker} wrote into references that hold once the restore is done. */
final class StandInResolver implements StandIns.Resolver {
    private record Made(String savedClass, Behaviour behaviour) {}

    private record TimerName(String clock, long number) {}

    private final World world;
    private final Insides insides;
    private final Catalog catalog;
    private final Losses losses;
    private final Map<Entity, List<Made>> behaviours = new HashMap<>();
    private final Map<TimerName, GameTimer> timers = new HashMap<>();
    private final Map<Integer, Signal<Object>> signals = new HashMap<>();

    StandInResolver(World world, Insides insides, Catalog catalog, Losses losses) {
        this.world = world;
        this.insides = insides;
        this.catalog = catalog;
        this.losses = losses;
    }

    void addBehaviour(Entity entity, String savedClass, Behaviour behaviour) {
        behaviours.computeIfAbsent(entity, unused -> new ArrayList<>(1)).add(new Made(savedClass, behaviour));
    }

    void addTimer(TimerState saved) {
        if (saved.action() instanceof Saved action && action.is(StandInMaker.MODULE_ACTION)) {
            addTimerOfModule(saved, action);
            return;
        }
        method(saved.action(), "timer")
                .ifPresent(action -> timers.put(
                        new TimerName(saved.clock(), saved.number()),
                        insides.timer(new TimerState(
                                saved.clock(),
                                saved.number(),
                                saved.due(),
                                saved.interval(),
                                saved.timesLeft(),
                                action))));
    }

    private void addTimerOfModule(TimerState saved, Saved standIn) {
        try {
            ModuleAction action =
                    new ModuleAction(standIn.get("module", String.class), standIn.get("ordinal", Integer.class));
            Optional<GameTimer> timer = insides.timerOfModule(saved, action);
            timer.ifPresent(same -> timers.put(new TimerName(saved.clock(), saved.number()), same));
            if (timer.isEmpty() && saved.timesLeft() != 0) {
                losses.add(
                        action.module(), "a saved timer is dropped, since this module no longer sets one like it", "");
            }
        } catch (PathException e) {
            throw new Damage(e.problem().cause());
        }
    }

    @Override
    public @Nullable Object resolve(Object tree, ValueType type) {
        if (tree instanceof String path && type.javaClass() == Asset.class) {
            return new Asset(path);
        }
        return type.convert(tree instanceof Saved saved ? resolve(saved) : tree);
    }

    private Object resolve(Saved saved) {
        if (saved.is(StandInMaker.ENTITY)) {
            return entity(saved);
        } else if (saved.is(StandInMaker.ASSET)) {
            return new Asset(saved.get("path", String.class));
        } else if (saved.is(StandInMaker.BEHAVIOUR)) {
            return behaviour(saved).orElseThrow(() -> noClass(saved));
        } else if (saved.is(StandInMaker.SIGNAL)) {
            return signal(saved);
        } else if (saved.is(StandInMaker.CLOCK)) {
            return insides.clock(saved.get("name", String.class));
        } else if (saved.is(StandInMaker.TIMER)) {
            // One that had ended, or whose action was a lambda, is a timer that has ended.
            return timers.computeIfAbsent(
                    new TimerName(saved.get("clock", String.class), saved.get("number", Long.class)),
                    name -> insides.timer(new TimerState(name.clock(), name.number(), 0, 0, 0, (Runnable) () -> {})));
        }
        throw new PathException(
                "expected a reference, found a saved " + saved.shape().name());
    }

    Entity entity(Saved saved) {
        return insides.storage()
                .entities()
                .entity(saved.get("index", Integer.class), saved.get("generation", Integer.class));
    }

    Optional<Behaviour> behaviour(Saved saved) {
        List<Made> made = behaviours.getOrDefault(entity(saved), List.of());
        String savedClass = saved.get("class", String.class);
        for (Made each : made) {
            if (each.savedClass().equals(savedClass)) {
                return Optional.of(each.behaviour());
            }
        }
        return partOf(saved)
                .flatMap(type -> made.stream()
                        .map(Made::behaviour)
                        .filter(type.javaClass()::isInstance)
                        .findFirst());
    }

    private Signal<Object> signal(Saved saved) {
        return signals.computeIfAbsent(saved.get("number", Integer.class), unused -> {
            Signal<Object> signal = new Signal<>();
            for (Object listener : saved.get("listeners", List.class)) {
                method(listener, "listener").ifPresent(signal::connect);
            }
            return signal;
        });
    }

    private Optional<EntityMethod> method(@Nullable Object tree, String role) {
        Saved saved = Tables.struct(tree);
        String subject = "a " + role;
        try {
            String member = saved.get("method", String.class);
            subject = saved.get("part", String.class) + "." + member;
            Type<?> part = partOf(saved).orElseThrow(() -> noClass(saved));
            return Optional.of(new EntityMethod(world, entity(saved), part.javaClass(), member));
        } catch (PathException | IllegalArgumentException e) {
            String cause = e instanceof PathException known ? known.problem().cause() : e.getMessage();
            losses.add(
                    subject, "a " + role + " that calls it is dropped: " + cause, "if it was renamed, use @FormerName");
            return Optional.empty();
        }
    }

    private Optional<Type<?>> partOf(Saved saved) {
        return catalog.find(saved.get("part", String.class), saved.get("class", String.class), type -> true);
    }

    private static PathException noClass(Saved saved) {
        String name = saved.get("part", String.class);
        return new PathException(Problem.error("there is no " + name + " now")
                .withFix("if it was renamed, put @FormerName(\"" + name + "\") on the class"));
    }
}
