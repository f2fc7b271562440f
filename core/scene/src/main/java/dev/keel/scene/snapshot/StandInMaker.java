package dev.keel.scene.snapshot;

import dev.keel.data.internal.binary.Catalog;
import dev.keel.data.internal.binary.Form;
import dev.keel.data.internal.binary.Saved;
import dev.keel.data.internal.binary.Shape;
import dev.keel.data.internal.binary.Shape.Field;
import dev.keel.data.internal.binary.StandIns;
import dev.keel.data.internal.binary.Tag;
import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Clock;
import dev.keel.ecs.Entity;
import dev.keel.ecs.EntityMethod;
import dev.keel.ecs.GameTimer;
import dev.keel.ecs.internal.image.Insides;
import dev.keel.ecs.internal.image.WorldImage.ModuleAction;
import dev.keel.ecs.internal.image.WorldImage.TimerState;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.scene.Asset;
import java.util.IdentityHashMap;
import java.util.List;

/** Says what each kind of reference is saved as. {@link StandInResolver} is its inverse. */
final class StandInMaker implements StandIns.Maker {
    private static final Field INDEX = new Field("index", Tag.INT);
    private static final Field GENERATION = new Field("generation", Tag.INT);
    private static final Field PART = new Field("part", Tag.TEXT);
    private static final Field CLASS = new Field("class", Tag.TEXT);

    static final Shape ENTITY = Shape.of("Entity", INDEX, GENERATION);
    static final Shape ASSET = Shape.of("Asset", new Field("path", Tag.TEXT));
    static final Shape BEHAVIOUR = Shape.of("Behaviour", INDEX, GENERATION, PART, CLASS);
    static final Shape METHOD = Shape.of("Method", INDEX, GENERATION, PART, CLASS, new Field("method", Tag.TEXT));
    static final Shape CLOCK = Shape.of("Clock", new Field("name", Tag.TEXT));
    static final Shape TIMER = Shape.of("Timer", new Field("clock", Tag.TEXT), new Field("number", Tag.LONG));
    static final Shape MODULE_ACTION =
            Shape.of("ModuleAction", new Field("module", Tag.TEXT), new Field("ordinal", Tag.INT));
    static final Shape SIGNAL = Shape.of(
            "Signal", new Field("number", Tag.INT), new Field("listeners", Form.of(Tag.LIST, Form.of(Tag.REFERENCE))));

    private final Insides insides;
    private final Catalog catalog;
    private final int firstSignal;
    private final IdentityHashMap<Signal<?>, Integer> signals = new IdentityHashMap<>();

    StandInMaker(Insides insides, Catalog catalog, int firstSignal) {
        this.insides = insides;
        this.catalog = catalog;
        this.firstSignal = firstSignal;
    }

    int nextSignal() {
        return firstSignal + signals.size();
    }

    @Override
    public Saved standInFor(Object reference) {
        if (reference instanceof Entity entity) {
            return new Saved(ENTITY, own(entity).index(), entity.generation());
        } else if (reference instanceof Asset asset) {
            return new Saved(ASSET, asset.path());
        } else if (reference instanceof Behaviour behaviour) {
            return behaviour(behaviour);
        } else if (reference instanceof EntityMethod method) {
            Entity entity = own(method.entity());
            Shape part = catalog.describe(method.part()).shape();
            return new Saved(
                    METHOD, entity.index(), entity.generation(), part.name(), part.qualifiedName(), method.member());
        } else if (reference instanceof Signal<?> signal) {
            return signal(signal);
        } else if (reference instanceof ModuleAction action) {
            return new Saved(MODULE_ACTION, action.module(), action.ordinal());
        } else if (reference instanceof Clock clock) {
            return new Saved(CLOCK, clock.name());
        } else if (reference instanceof GameTimer timer) {
            TimerState state = insides.stateOf(timer);
            return new Saved(TIMER, state.clock(), state.number());
        }
        throw refusal(
                "Keel does not know what a " + reference.getClass().getSimpleName() + " refers to",
                "make the field transient, and set it again in loaded()");
    }

    private Saved behaviour(Behaviour behaviour) {
        Type<?> type = Type.findOfValue(behaviour)
                .orElseThrow(
                        () -> refusal(behaviour.getClass().getName() + " is not reflected", "mark the class @Reflect"));
        Entity entity;
        try {
            entity = own(behaviour.entity());
        } catch (IllegalStateException removed) {
            throw refusal("this " + type + " belongs to no entity", "keep its entity instead, which can be dead");
        }
        Shape part = catalog.describe(type).shape();
        return new Saved(BEHAVIOUR, entity.index(), entity.generation(), part.name(), part.qualifiedName());
    }

    /** Numbered, so that fields which share a signal share it again. */
    private Saved signal(Signal<?> signal) {
        signals.putIfAbsent(signal, nextSignal());
        List<?> listeners = signal.listeners().stream()
                .filter(listener -> listener instanceof EntityMethod && !listener.isGone())
                .toList();
        return new Saved(SIGNAL, signals.get(signal), listeners);
    }

    private Entity own(Entity entity) {
        if (!entity.equals(insides.storage().entities().entity(entity.index(), entity.generation()))) {
            throw refusal(entity + " belongs to another world", "make the field transient");
        }
        return entity;
    }

    private static PathException refusal(String cause, String fix) {
        return new PathException(Problem.error(cause).withFix(fix));
    }
}
