package dev.keel.bench.peers;

import dev.keel.reflect.Component;
import dev.keel.scene.Transform;

/** The components of Keel and of Dominion, which both take plain classes. */
final class Plain {
    @Component(name = "PlainPosition")
    static final class Position {
        float x;
        float y;
        float z;
    }

    @Component(name = "PlainVelocity")
    static final class Velocity {
        float x;
        float y;
        float z;
    }

    @Component(name = "PlainHealth")
    static final class Health {
        int points = Values.HEALTH;
    }

    private Plain() {}

    static Position position(int number) {
        Position p = new Position();
        p.x = Values.x(number);
        p.y = Values.y(number);
        p.z = Values.z(number);
        return p;
    }

    static Velocity velocity(int number) {
        Velocity v = new Velocity();
        v.x = Values.vx(number);
        v.y = Values.vy(number);
        v.z = Values.vz(number);
        return v;
    }

    static Transform transform(int number) {
        return Transform.at(Values.x(number), Values.y(number), Values.z(number));
    }
}
