package dev.keel.bench;

import dev.keel.reflect.Accessor;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Method;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Type;
import java.lang.reflect.Field;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** A kept accessor and a kept method beside the JDK's own reflection, with its access checks switched off. */
@org.openjdk.jmh.annotations.State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 8, time = 80, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameter, then calls the setup.
public class ReflectionBenchmark {
    private static final int CROWD_CALLS = 50_000;

    /** Whether other types and fields have gone through the same code first, as in a real game. */
    @Param("false")
    public boolean crowded;

    private final Engine engine = new Engine();
    private float value = 2;
    private Object[] arguments = {value};
    private Accessor accessor;
    private Method method;
    private Field field;
    private java.lang.reflect.Method jdkMethod;

    @Reflect
    static final class Engine {
        int gear;
        float mass;
        float thrust;

        @Expose
        void boost(float by) {
            thrust = by;
        }
    }

    @Reflect
    static final class Wing {
        volatile float thrust;

        @Expose
        void boost(float by) {
            thrust = by;
        }
    }

    @Reflect
    static final class Rudder {
        double thrust;

        @Expose
        void boost(float by) {
            thrust = by;
        }
    }

    /** For JMH. */
    public ReflectionBenchmark() {}

    /** Looks the members up, once. */
    @Setup
    public void setUp() throws ReflectiveOperationException {
        for (int round = 0; round < (crowded ? 4 : 0); round++) {
            for (Object other : List.of(new Wing(), new Rudder(), engine)) {
                lookUp(other.getClass());
                for (int i = 0; i < CROWD_CALLS; i++) {
                    accessor.setFloat(other, accessor.getFloat(other));
                    field.setFloat(
                            other, other instanceof Rudder ? (float) field.getDouble(other) : field.getFloat(other));
                    method.call(other, arguments);
                    jdkMethod.invoke(other, arguments);
                }
            }
        }
        lookUp(Engine.class);
    }

    private void lookUp(Class<?> owner) throws ReflectiveOperationException {
        accessor = Accessor.of(Type.of(owner), "thrust");
        method = Type.of(owner).method("boost");
        field = owner.getDeclaredField("thrust");
        field.setAccessible(true);
        jdkMethod = owner.getDeclaredMethod("boost", float.class);
        jdkMethod.setAccessible(true);
    }

    @Benchmark
    public float keelRead() {
        return accessor.getFloat(engine);
    }

    @Benchmark
    public float jdkRead() throws IllegalAccessException {
        return field.getFloat(engine);
    }

    @Benchmark
    public void keelWrite() {
        accessor.setFloat(engine, value);
    }

    @Benchmark
    public void jdkWrite() throws IllegalAccessException {
        field.setFloat(engine, value);
    }

    @Benchmark
    public @Nullable Object keelCall() {
        return method.call(engine, arguments);
    }

    @Benchmark
    public @Nullable Object jdkCall() throws ReflectiveOperationException {
        return jdkMethod.invoke(engine, arguments);
    }
}
