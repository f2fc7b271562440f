package dev.keel.ecs;

import dev.keel.ecs.Samples.Aim;
import dev.keel.ecs.Samples.Bag;
import dev.keel.ecs.Samples.Burning;
import dev.keel.ecs.Samples.Everything;
import dev.keel.ecs.Samples.Frozen;
import dev.keel.ecs.Samples.Item;
import dev.keel.ecs.Samples.Mood;
import dev.keel.ecs.Samples.Openable;
import dev.keel.ecs.Samples.Pose;
import dev.keel.ecs.Samples.Position;
import dev.keel.ecs.Samples.RareItem;
import dev.keel.ecs.Samples.Resettable;
import dev.keel.ecs.Samples.Score;
import dev.keel.ecs.Samples.Span;
import dev.keel.ecs.Samples.Velocity;
import dev.keel.reflect.Accessor;
import dev.keel.reflect.Component;
import dev.keel.reflect.Hidden;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The ways a body can be written. Each static method that takes an {@link Arena} is one case. */
final class Shapes {
    private static final Vector3f SHARED = new Vector3f();
    private static Position parked;

    private Shapes() {}

    static void arithmetic(Arena a) {
        float dt = (float) a.log.size() + 0.25f;
        a.run(Position.class, Velocity.class, (p, v) -> p.x += v.x * dt);
    }

    static void writeOnOneBranchWithoutReading(Arena a) {
        a.run(Position.class, Velocity.class, (p, v) -> {
            if (v.x > 0) {
                p.z = 5;
            }
        });
    }

    static void everyFieldType(Arena a) {
        a.run(Everything.class, Entity.class, (all, entity) -> {
            all.flag = !all.flag;
            all.tiny = (byte) (all.tiny - 100);
            all.small = (short) (all.whole * 3000);
            all.letter++;
            all.large = Long.MIN_VALUE + all.whole;
            all.single = -all.single;
            all.precise += 0.1;
            all.text = all.text + all.whole;
            all.mood = Mood.ANGRY;
            all.target = entity;
            all.cached = all.hidden++ + 1;
            all.span = new Span(all.span.to(), all.whole);
            all.inherit(all.inherited() * 2);
        });
    }

    static void everyFieldTypeBehindAnOpaqueCall(Arena a) {
        Consumer<Everything> change = all -> {
            all.flag = true;
            all.letter = '\uffff';
            all.large++;
            all.single = -0f;
            all.precise = -all.precise;
            all.text = null;
            all.span = all.whole % 2 == 0 ? null : new Span(2, 3);
        };
        a.run(Everything.class, all -> change.accept(all));
    }

    static void unboundMethodReference(Arena a) {
        a.run(Position.class, Velocity.class, Position::advance);
    }

    static void methodReferenceToAnInterfacesDefault(Arena a) {
        a.run(Position.class, Resettable::resetTwice);
    }

    static void staticMethodReferenceWithAResult(Arena a) {
        a.run(Position.class, Shapes::lifted);
    }

    static void methodReferenceIntoTheJdk(Arena a) {
        a.run(Position.class, a.log::add);
    }

    private static final class Thief {
        Thief(Position p) {
            p.y = 77;
        }
    }

    static void constructorReference(Arena a) {
        a.run(Position.class, Thief::new);
    }

    static class Mover {
        void move(Position p) {
            p.x++;
        }
    }

    static class Climber extends Mover {
        @Override
        void move(Position p) {
            p.z *= 3;
        }
    }

    static class Diver extends Climber {
        @Override
        void move(Position p) {
            super.move(p);
            p.y--;
        }
    }

    private record Driver(Mover mover) {}

    static void oneLambdaCapturingObjectsOfDifferentClasses(Arena a) {
        for (Mover mover : List.of(new Mover(), new Climber(), new Diver(), new Mover())) {
            Driver driver = new Driver(mover);
            a.run(Position.class, mover::move);
            a.run(Position.class, p -> mover.move(p));
            a.run(Position.class, p -> driver.mover().move(p));
        }
    }

    static void receiverThatChangesDuringTheLoop(Arena a) {
        Mover[] current = {new Mover()};
        a.run(Position.class, p -> {
            current[0].move(p);
            current[0] = new Diver();
        });
    }

    static void classInsteadOfLambda(Arena a) {
        a.run(Position.class, new Body.Of1<>() {
            private float last;

            @Override
            public void run(Position p) {
                p.y = last;
                last = p.x;
            }
        });
    }

    private static Position lifted(Position p) {
        p.y += 1;
        return p;
    }

    static void parameterReturnedByHelpers(Arena a) {
        a.run(Position.class, p -> lifted(Objects.requireNonNull(p).self()).z = 4);
    }

    static void oneLocalForEitherParameter(Arena a) {
        a.run(Position.class, Velocity.class, (p, v) -> {
            Object either = v.x > 0 ? p : v;
            if (either instanceof Position position) {
                position.y = 1;
            } else {
                ((Velocity) either).z = -1;
            }
        });
    }

    private static void swapDown(Vector3f first, Vector3f second, int depth) {
        if (depth == 0) {
            first.y = 42;
        } else {
            swapDown(second, first, depth - 1);
        }
    }

    private static Vector3f pick(Vector3f first, Vector3f second, int depth) {
        return depth == 0 ? first : pick(second, first, depth - 1);
    }

    static void recursionThatSwapsItsArguments(Arena a) {
        a.run(Pose.class, pose -> swapDown(pose.position, pose.scale, pose.moves));
        a.run(Pose.class, pose -> pick(pose.position, pose.scale, pose.moves).x = 9);
    }

    static void aliasThatMovesRoundALoop(Arena a) {
        a.run(Pose.class, pose -> {
            Vector3f target = new Vector3f();
            for (int i = 0; i < 3; i++) {
                target.x += 1;
                target = i == 0 ? pose.position : pose.scale;
            }
        });
    }

    static void writesInCatchAndFinally(Arena a) {
        a.run(Position.class, Everything.class, (p, all) -> {
            try {
                all.hidden = 10 / (all.whole % 2);
            } catch (ArithmeticException e) {
                p.y = -1;
            } finally {
                p.z++;
            }
        });
    }

    static void throughAStaticField(Arena a) {
        a.run(Position.class, p -> {
            parked = p;
            parked.y = 3;
        });
        parked.y = 4;
    }

    static void throughAnArray(Arena a) {
        a.run(Pose.class, pose -> {
            for (Vector3f vector : new Vector3f[] {pose.position, pose.scale}) {
                vector.z++;
            }
        });
    }

    private record Holder(Position position) {}

    static void throughAnotherObject(Arena a) {
        a.run(Position.class, p -> new Holder(p).position().z = 8);
    }

    static void throughAnInnerLambda(Arena a) {
        a.run(Position.class, p -> List.of(1, 2).forEach(n -> p.y += (float) n));
    }

    static void throughReflection(Arena a) {
        Accessor z = Accessor.of(Type.of(Pose.class), "scale.z");
        a.run(Pose.class, pose -> z.setDouble(pose, 0.5));
    }

    static void parametersKeptAndChangedLater(Arena a) {
        List<Bag> bags = new ArrayList<>();
        List<Vector3f> vectors = new ArrayList<>();
        a.run(Bag.class, Pose.class, (bag, pose) -> {
            bags.add(bag);
            vectors.add(pose.position);
        });
        bags.forEach(bag -> bag.items.get(0).count = -1);
        vectors.forEach(vector -> vector.y = -1);
        a.log.add(bags);
        a.log.add(vectors);
    }

    static void parameterOfAnEarlierEntityWritten(Arena a) {
        Position[] previous = {new Position()};
        a.run(Position.class, p -> {
            p.y = previous[0].x;
            previous[0].z = 100;
            previous[0] = p;
        });
    }

    static void jomlMethods(Arena a) {
        a.run(Pose.class, Velocity.class, (pose, v) -> {
            pose.position.add(v.x, v.y, v.z).mul(pose.scale).rotate(pose.rotation);
            pose.rotation.rotateY(v.x).normalize();
        });
    }

    static void jomlDestinations(Arena a) {
        Matrix4f matrix = new Matrix4f();
        a.run(Pose.class, pose -> {
            pose.position.cross(SHARED.set(pose.scale).negate(), pose.scale);
            matrix.translationRotateScale(pose.position, pose.rotation, 2).getTranslation(pose.position);
            new Quaternionf().rotateZ(1).mul(pose.rotation, pose.rotation);
        });
    }

    static void nestedStructReplaced(Arena a) {
        Vector3f one = new Vector3f(5, 5, 5);
        a.run(Pose.class, pose -> {
            pose.scale = one;
            pose.scale.x++;
        });
        a.log.add(one);
    }

    static void twoFieldsMadeOneObject(Arena a) {
        a.run(Pose.class, pose -> {
            pose.scale = pose.position;
            pose.scale.y = 12;
        });
    }

    static void nestedStructSetToNullAndBack(Arena a) {
        a.run(Pose.class, pose -> pose.scale = pose.moves % 3 == 0 ? null : pose.scale);
        a.run(Pose.class, pose -> pose.position.x++);
        a.log.add(a.describe());
        a.run(Pose.class, pose -> pose.scale = pose.moves % 2 == 0 ? new Vector3f(7) : pose.scale);
    }

    static void nestedStructReplacedByASubclass(Arena a) {
        a.run(Bag.class, bag -> {
            for (int i = 0; i < 2; i++) {
                bag.favourite.bump();
                bag.favourite = i == 0 ? new RareItem() : bag.favourite;
            }
        });
        a.run(Bag.class, bag -> bag.favourite.bump());
    }

    static void containersEditedInPlace(Arena a) {
        a.run(Bag.class, bag -> bag.slots[1] += bag.items.size());
        a.run(Bag.class, bag -> bag.items.get(0).count += 2);
        a.run(Bag.class, bag -> bag.items.get(0).bump());
        a.run(Bag.class, bag -> bag.items.add(bag.favourite));
        a.run(Bag.class, bag -> bag.coins.merge("gold", 1, Integer::sum));
        a.run(Bag.class, bag -> bag.coins.entrySet().iterator().next().setValue(bag.slots[1] + bag.coins.get("gold")));
        a.run(Bag.class, bag -> Arrays.fill(bag.slots, 0, 1, 6));
        a.run(Bag.class, bag -> {
            for (Item item : bag.items) {
                item.count *= 2;
            }
        });
    }

    static void listThatOutlivesTheBody(Arena a) {
        List<Item> shared = new ArrayList<>();
        a.run(Bag.class, bag -> {
            shared.add(new Item(shared.size()));
            bag.items = shared;
        });
        shared.clear();
    }

    static void itemTakenOutOfAListAndChangedLater(Arena a) {
        List<Item> taken = new ArrayList<>();
        a.run(Bag.class, bag -> taken.add(bag.items.get(0)));
        taken.forEach(item -> item.count = -5);
        a.log.add(taken.size());
    }

    static void records(Arena a) {
        a.run(Score.class, Aim.class, Position.class, (score, aim, p) -> {
            p.y = (float) (score.points() + aim.range().from());
            aim.direction().mul(2);
            aim.notes().add(score.toString());
        });
    }

    @Component
    static class Shadowing extends Samples.Base {
        @Hidden
        private int inherited = 2;
    }

    static void fieldThatHidesAnother(Arena a) {
        a.world.spawn(new Shadowing());
        a.run(Shadowing.class, both -> both.inherit(both.inherited + 40));
        a.run(Shadowing.class, both -> both.inherited = both.inherited() * 2);
    }

    static void bodyTooLargeToInline(Arena a) {
        a.run(Position.class, Pose.class, (p, pose) -> {
            Vector3f s = pose.scale;
            Vector3f t = pose.position;
            p.x = s.x * t.y - s.y * t.x + s.z * t.z - p.y * s.x + p.z * t.x - s.y * s.z + t.y * t.z - p.x * p.y;
            t.x = s.y * t.z - s.z * t.y + s.x * t.x - p.z * s.y + p.x * t.y - s.z * s.x + t.z * t.x - p.y * p.z;
            s.y = s.z * t.x - s.x * t.z + s.y * t.y - p.x * s.z + p.y * t.z - s.x * s.y + t.x * t.y - p.z * p.x;
            switch (pose.moves % 3) {
                case 0 -> p.y = s.x * t.x + s.y * t.y + s.z * t.z + p.x * p.x + p.z * p.z;
                case 1 -> t.z = s.x / t.y + s.y / p.z + s.z / p.x;
                default -> pose.moves = -1;
            }
        });
    }

    static void behavioursAndTags(Arena a) {
        a.run(Openable.class, Frozen.class, Position.class, (door, frozen, p) -> {
            door.open();
            p.reset();
        });
    }

    static void entityMovedByItsOwnBody(Arena a) {
        a.run(Entity.class, Position.class, Bag.class, (entity, p, bag) -> {
            p.y = 1;
            a.world.set(entity, new Burning());
            a.world.remove(entity, Frozen.class);
            p.z = 2;
            bag.favourite = p.x % 2 == 0 ? null : bag.favourite;
        });
    }

    static void parameterRemovedAndSetAgain(Arena a) {
        a.run(Entity.class, Position.class, Velocity.class, (entity, p, v) -> {
            p.y = 1;
            v.y = 1;
            a.world.remove(entity, Position.class);
            a.world.set(entity, new Position(9, 9, 9));
        });
    }

    static void laterEntitiesChangedFromTheBody(Arena a) {
        List<Entity> all = new ArrayList<>();
        a.run(Entity.class, all::add);
        a.run(Entity.class, Pose.class, (entity, pose) -> {
            pose.moves += 100;
            Entity next = all.get((all.indexOf(entity) + 1) % all.size());
            if (a.world.isAlive(next)) {
                switch (pose.moves % 4) {
                    case 0 -> a.world.destroy(next);
                    case 1 -> a.world.set(next, new Burning());
                    case 2 -> a.world.modify(next, Pose.class, other -> other.scale = null);
                    default -> a.world.spawn(new Pose());
                }
            }
        });
    }

    static void nestedLoopOverTheSameComponent(Arena a) {
        a.run(Position.class, p -> {
            p.y = 0;
            a.run(Position.class, other -> p.y += other.y * 0.125f);
        });
    }

    static void throwHalfway(Arena a) {
        try {
            a.run(Position.class, Bag.class, (p, bag) -> {
                p.y = 50;
                bag.slots[0] = 1;
                bag.items.clear();
                bag.slots[p.x == 8 ? 3 : 2] = 1;
            });
        } catch (ArrayIndexOutOfBoundsException e) {
            a.log.add("thrown");
        }
    }

    private static List<Entity> stopEveryThird(World world) {
        List<Entity> all = world.query().entities();
        all.stream().filter(entity -> entity.index() % 3 == 0).forEach(entity -> world.remove(entity, Velocity.class));
        return all;
    }

    static void optionalParameterWritten(Arena a) {
        stopEveryThird(a.world);
        a.runMaybe(Position.class, Bag.class, Velocity.class, (Position p, Bag bag, @Maybe Velocity v) -> {
            if (v != null) {
                v.y = p.x;
                p.advance(v);
            }
            bag.favourite.bump();
        });
    }

    static void optionalParameterAddedAndRemovedByTheBody(Arena a) {
        List<Entity> all = stopEveryThird(a.world);
        a.runMaybe(Entity.class, Position.class, Velocity.class, (Entity e, Position p, @Maybe Velocity v) -> {
            if (v == null) {
                a.world.set(e, new Velocity());
            } else {
                v.x = p.x;
            }
            Entity other = all.get((int) (p.x * 7 + 1) % all.size());
            if (!a.world.remove(other, Velocity.class)) {
                a.world.set(other, new Velocity());
            }
            p.y = v == null ? -1 : v.z;
        });
    }

    static void parametersGivenToCommands(Arena a) {
        a.run(Commands.class, Pose.class, Bag.class, (commands, pose, bag) -> {
            pose.position.x += 100;
            commands.spawn(pose, bag);
            pose.position.x += 100;
            bag.items.clear();
        });
    }

    @Component
    static class Tangle {
        int knots;
        transient List<Object> strands = new ArrayList<>();
    }

    static void valueThatCannotBeCopiedBack(Arena a) {
        a.world.spawn(new Position(), new Tangle());
        try {
            a.run(Position.class, Tangle.class, (p, tangle) -> {
                p.x = 1;
                tangle.knots = 1;
                tangle.strands.add(tangle.strands);
            });
        } catch (RuntimeException e) {
            a.log.add("refused");
        }
    }
}
