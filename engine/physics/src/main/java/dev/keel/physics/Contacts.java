package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.physics.internal.JoltBody;
import dev.keel.physics.internal.JoltSearches.Found;
import dev.keel.physics.internal.JoltWorld;
import dev.keel.physics.internal.Traits;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Values;
import dev.keel.scene.Faults;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Tells bodies that have listeners what begins and ceases to touch them. It searches around them, rather than hearing
 * from Jolt's solver, which knows nothing of characters or of sleeping bodies. With no listeners it asks Jolt nothing.
 */
final class Contacts {
    private record News(Signal<Contact> signal, Contact contact, String name) {}

    /** Metres. Solids this near touch. */
    private static final float TOUCH = 0.005f;

    /** Metres. Jolt bounces bodies from this far apart if they would meet within the step; and a contact lasts to here. */
    private static final float REACH = 0.02f;

    private final World world;
    private final JoltWorld jolt;
    private final Bodies bodies;
    private final List<News> news = new ArrayList<>();
    private boolean allAreDue;

    Contacts(World world, JoltWorld jolt, Bodies bodies) {
        this.world = world;
        this.jolt = jolt;
        this.bodies = bodies;
    }

    /** Something has changed that is not among the stirred bodies. */
    void lookEverywhere() {
        allAreDue = true;
    }

    /** Notes what has changed since the last look. Bodies may go on moving in this tick. */
    void look(float dt) {
        List<Body> heard = new ArrayList<>();
        bodies.forEach(body -> {
            if (body.isHeard()) {
                heard.add(body);
            } else if (body.wasHeard) {
                body.wasHeard = false;
                body.touching.clear();
            }
        });
        for (Body body : bodies.gone) {
            body.touching.values().forEach(contact -> end(body, contact));
        }
        bodies.gone.clear();
        if (!heard.isEmpty()) {
            Predicate<Body> isDue = dueAmong(heard);
            for (Body body : heard) {
                if (!body.wasHeard || isDue.test(body)) {
                    lookAround(body, dt);
                }
                body.wasHeard = true;
            }
        }
        allAreDue = false;
    }

    /** Where few bodies have stirred, such as a player among a thousand coins, it is cheaper to search around those. */
    private Predicate<Body> dueAmong(List<Body> heard) {
        if (allAreDue || bodies.stirred.size() >= heard.size()) {
            return body -> true;
        }
        boolean anyStaticSolid =
                heard.stream().anyMatch(body -> body.traits.role() == Traits.Role.STATIC && !body.traits.trigger());
        Set<@Nullable Entity> stirred = new HashSet<>();
        Set<@Nullable Entity> near = new HashSet<>();
        for (Body body : bodies.stirred) {
            stirred.add(body.entity);
            if (body.jolt != null) {
                List<Found> around = anyStaticSolid
                        ? jolt.searches().near(body.jolt, 2 * REACH, any -> true)
                        : jolt.searches().nearExceptStatic(body.jolt, 2 * REACH, any -> true);
                around.forEach(found -> near.add(bodies.entityOf(found.body())));
            }
        }
        return body ->
                body.isStirred || near.contains(body.entity) || !Collections.disjoint(stirred, body.touching.keySet());
    }

    private void lookAround(Body body, float dt) {
        Set<@Nullable Entity> lasting = new HashSet<>();
        JoltBody solid = body.jolt;
        List<Found> near = solid == null ? List.of() : jolt.searches().near(solid, REACH, other -> meets(body, other));
        for (Found found : near) {
            Entity other = bodies.entityOf(found.body());
            boolean isTrigger = body.traits.trigger() || found.body().traits().trigger();
            if (isTrigger && found.distance() > 0) {
                continue;
            }
            if (!body.touching.containsKey(other)) {
                float speed = closingSpeed(body, found);
                if (found.distance() > Math.max(TOUCH, speed * dt)) {
                    continue;
                }
                begin(body, contact(body.entity, other, found.point(), found.normal(), speed, isTrigger));
            }
            lasting.add(other);
        }
        body.touching.entrySet().removeIf(entry -> {
            boolean hasEnded = !lasting.contains(entry.getKey());
            if (hasEnded) {
                end(body, entry.getValue());
            }
            return hasEnded;
        });
    }

    private boolean meets(Body body, JoltBody other) {
        return body.traits.meets(other.traits())
                && !(body.traits.role() == Traits.Role.STATIC && other.traits().role() == Traits.Role.STATIC)
                && !body.entity.equals(bodies.entityOf(other));
    }

    /** The higher of now and before the step, in metres a second. */
    private float closingSpeed(Body body, Found found) {
        Body other = bodies.at(found.body().slot());
        Vector3f now = velocity(other, found.point()).sub(velocity(body, found.point()));
        Vector3f before = earlierVelocity(other).sub(earlierVelocity(body));
        return Math.max(0, Math.max(now.dot(found.normal()), before.dot(found.normal())));
    }

    private Vector3f velocity(@Nullable Body body, Vector3fc point) {
        if (body == null || body.jolt == null) {
            return new Vector3f();
        }
        return body.isWalker ? bodies.space.toJolt(body.seen.velocity) : body.jolt.velocityAt(point);
    }

    private Vector3f earlierVelocity(@Nullable Body body) {
        if (body == null || body.traits.role() == Traits.Role.STATIC) {
            return new Vector3f();
        }
        return bodies.space.toJolt(body.isStirred ? body.earlierVelocity : body.seen.velocity);
    }

    private Contact contact(
            Entity self, @Nullable Entity other, Vector3fc point, Vector3fc normal, float speed, boolean isTrigger) {
        Space space = bodies.space;
        return new Contact(
                self,
                other,
                space.fromJolt(new Vector3f(point)),
                new Vector3f(normal),
                speed / space.metresPerUnit(),
                isTrigger);
    }

    /** Enters each trigger that a fast body has gone through. The next look ends the contacts that are already over. */
    private void crossTriggers(Body body, JoltBody solid) {
        Predicate<JoltBody> wanted = other -> {
            Body trigger = bodies.at(other.slot());
            return trigger != null && (body.isHeard() || trigger.isHeard()) && meets(body, other);
        };
        for (Found found : jolt.searches().triggersCrossed(solid, bodies.space.toJolt(body.way), wanted)) {
            Body trigger = Objects.requireNonNull(bodies.at(found.body().slot()));
            float speed = closingSpeed(body, found);
            // One that it was inside at the start is not entered now.
            if (found.distance() > 0) {
                enter(body, contact(body.entity, trigger.entity, found.point(), found.normal(), speed, true));
                enter(
                        trigger,
                        contact(
                                trigger.entity,
                                body.entity,
                                found.point(),
                                found.normal().negate(),
                                speed,
                                true));
            }
        }
    }

    private void enter(Body body, Contact contact) {
        if (body.isHeard() && !body.touching.containsKey(contact.other())) {
            begin(body, contact);
        }
    }

    private void begin(Body body, Contact contact) {
        body.touching.put(contact.other(), contact);
        news.add(new News(body.contact, Values.copy(contact), body.part() + ".contact"));
    }

    private void end(Body body, Contact contact) {
        news.add(new News(body.contactEnded, contact, body.part() + ".contactEnded"));
    }

    /** Looks once more, now that everything has moved, and tells the listeners. They may do anything to the world. */
    void announce(float dt) {
        for (Body body : bodies.stirred) {
            if (body.jolt != null && body.way.lengthSquared() > 0) {
                crossTriggers(body, body.jolt);
            }
        }
        look(dt);
        bodies.calm();
        List<News> due = List.copyOf(news);
        news.clear();
        due.forEach(this::tell);
    }

    private void tell(News item) {
        Entity self = item.contact.self();
        try {
            if (world.isAlive(self)) {
                item.signal.emit(item.contact);
            }
        } catch (RuntimeException e) {
            Faults.reportOnce(
                    world, world.isAlive(self) ? self : null, item.name, Problem.error("a listener threw " + e));
        }
    }
}
