package dev.keel.inspector;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.EntityMethod;
import dev.keel.ecs.World;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.reflect.Values;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Some objects of a world and all that they own, as they were at one moment: enough to make them again. */
final class Family {
    private record Member(
            Entity entity, @Nullable String name, @Nullable Entity owner, List<Object> parts) {}

    private record Connection(Signal<?> signal, List<EntityMethod> methods) {}

    private final World world;
    private final List<Entity> roots;
    private final Map<Entity, Member> members = new LinkedHashMap<>();

    /** Also of children that others own, which outlive their parents. */
    private final Map<Entity, Seat> seats = new LinkedHashMap<>();

    private final List<Connection> connections = new ArrayList<>();

    Family(World world, List<Entity> roots) {
        this.world = world;
        this.roots = roots;
        Deque<Entity> open = new ArrayDeque<>(roots);
        while (!open.isEmpty()) {
            Entity entity = open.poll();
            if (members.putIfAbsent(
                            entity, new Member(entity, world.name(entity), world.owner(entity), world.parts(entity)))
                    == null) {
                open.addAll(world.owned(entity));
                List<Entity> children = world.children(entity);
                for (int i = 0; i < children.size(); i++) {
                    seats.put(children.get(i), new Seat(entity, i));
                }
                seats.computeIfAbsent(entity, unused -> Seat.of(world, entity));
            }
        }
    }

    void destroy() {
        // A signal drops a listener whose entity is gone.
        forEachPart(
                world,
                place -> Values.mapReferences(place.readPart(world), reference -> {
                    if (reference instanceof Signal<?> signal) {
                        List<EntityMethod> methods = Rewiring.methodsOf(signal);
                        if (methods.stream().anyMatch(method -> members.containsKey(method.entity()))) {
                            connections.add(new Connection(signal, methods));
                        }
                    }
                    return reference;
                }));
        roots.stream().filter(world::isAlive).forEach(world::destroy);
    }

    /**
     * Makes the members again, and turns every reference in the world to the new entities.
     *
     * @param succeeded hears of each old entity and its new one, after which {@code latest} knows of it
     */
    void revive(BiConsumer<Entity, Entity> succeeded, UnaryOperator<Entity> latest) {
        world.deferHooks(() -> {
            members.values().forEach(member -> succeeded.accept(member.entity(), spawn(member, member.parts())));
            seatsInOrder().forEach(seat -> {
                if (world.isAlive(latest.apply(seat.getKey()))) {
                    seat.getValue().take(world, latest.apply(seat.getKey()), latest);
                }
            });
            giveOwners(latest);
            for (Connection connection : connections) {
                connection.methods().forEach(connection.signal()::disconnect);
                connection.methods().forEach(method -> connection.signal().connect(method));
            }
            forEachPart(world, place -> redirect(place, latest));
        });
    }

    /** Makes new objects like the members, and returns them by their originals. */
    Map<Entity, Entity> spawnCopies() {
        Map<Entity, Entity> copies = new LinkedHashMap<>();
        UnaryOperator<Entity> copyOf = entity -> copies.getOrDefault(entity, entity);
        world.deferHooks(() -> {
            for (Member member : members.values()) {
                copies.put(
                        member.entity(),
                        spawn(
                                member,
                                member.parts().stream().flatMap(Family::twin).toList()));
            }
            seatsInOrder().filter(seat -> copies.containsKey(seat.getKey())).forEach(seat -> {
                Entity parent = seat.getValue().parent();
                world.setParent(copyOf.apply(seat.getKey()), parent == null ? null : copyOf.apply(parent));
            });
            giveOwners(copyOf);
            for (Entity copy : copies.values()) {
                Holders.partTypes(world, copy).forEach(part -> redirect(Place.whole(copy, part), copyOf));
            }
        });
        return copies;
    }

    private Stream<Map.Entry<Entity, Seat>> seatsInOrder() {
        return seats.entrySet().stream()
                .sorted(Comparator.comparingInt(seat -> seat.getValue().position()));
    }

    private Entity spawn(Member member, List<Object> parts) {
        Entity entity = world.spawn(parts.toArray());
        world.setName(entity, member.name());
        return entity;
    }

    private void giveOwners(UnaryOperator<Entity> latest) {
        for (Member member : members.values()) {
            Entity entity = latest.apply(member.entity());
            Entity owner = member.owner() == null ? null : latest.apply(member.owner());
            if (!Objects.equals(owner, world.owner(entity)) && (owner == null || world.isAlive(owner))) {
                world.setOwner(entity, owner);
            }
        }
    }

    /** A part for a copy, with signals of its own. Nothing is known of how to copy a behaviour that is not reflected. */
    private static Stream<Object> twin(Object part) {
        Type<?> type = Type.findOfValue(part).orElse(null);
        if (type == null) {
            return part instanceof Behaviour ? Stream.empty() : Stream.of(part);
        }
        Object twin = part instanceof Behaviour ? type.create(PartChange.copyOfProperties(part)) : part;
        return Stream.of(Values.mapReferences(twin, reference -> {
            if (reference instanceof Signal<?> signal) {
                Signal<Object> own = new Signal<>();
                Rewiring.methodsOf(signal).forEach(own::connect);
                return own;
            }
            return reference;
        }));
    }

    private void redirect(Place place, UnaryOperator<Entity> latest) {
        Object part = place.readPart(world);
        boolean[] changed = {false};
        Object redirected = redirect(part, world, entity -> {
            Entity now = latest.apply(entity);
            changed[0] |= !now.equals(entity);
            return now;
        });
        if (changed[0]) {
            place.storePart(world, redirected);
        }
    }

    /** The part, with its references turned to other entities, their behaviours and their methods. */
    static Object redirect(Object part, World world, UnaryOperator<Entity> latest) {
        if (Type.findOfValue(part).isEmpty()) {
            return part;
        }
        return Values.mapReferences(part, reference -> {
            if (reference instanceof Entity entity) {
                return latest.apply(entity);
            } else if (reference instanceof Behaviour behaviour) {
                return Holders.entityOf(behaviour)
                        .map(holder -> Holders.behaviourLike(behaviour, world, latest.apply(holder)))
                        .orElse(behaviour);
            } else if (reference instanceof Signal<?> signal) {
                reconnect(signal, world, latest);
            }
            return reference;
        });
    }

    private static void reconnect(Signal<?> signal, World world, UnaryOperator<Entity> latest) {
        List<EntityMethod> methods = signal.listeners().stream()
                .filter(EntityMethod.class::isInstance)
                .map(EntityMethod.class::cast)
                .toList();
        if (methods.stream().anyMatch(method -> !latest.apply(method.entity()).equals(method.entity()))) {
            methods.forEach(signal::disconnect);
            methods.forEach(method -> signal.connect(Rewiring.aimed(method, world, latest.apply(method.entity()))));
        }
    }

    /** Each part and singleton that can hold a reference. */
    private static void forEachPart(World world, Consumer<Place> action) {
        Stream<Place> parts = Holders.all(world).stream()
                .flatMap(entity -> Holders.partTypes(world, entity).stream().map(part -> Place.whole(entity, part)));
        Stream<Place> singletons = world.singletons().stream()
                .flatMap(singleton -> Type.findOfValue(singleton).stream())
                .map(type -> Place.whole(null, type));
        Stream.concat(parts, singletons)
                .filter(place -> !place.part().referenceProperties().isEmpty())
                .forEach(action);
    }
}
