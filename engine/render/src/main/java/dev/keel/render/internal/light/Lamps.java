package dev.keel.render.internal.light;

import com.jme3.texture.Texture;
import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.Query;
import dev.keel.gameplay.visual.PointLight;
import dev.keel.gameplay.visual.Quality;
import dev.keel.gameplay.visual.SpotLight;
import dev.keel.render.internal.frame.Effort;
import dev.keel.render.internal.frame.Poses;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.frame.Sight;
import dev.keel.render.internal.gl.Program;
import dev.keel.render.internal.gl.Srgb;
import dev.keel.scene.Transform;
import dev.keel.scene.Up;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Point and spot lights. A view is lit by those that matter most to it. */
@SuppressWarnings("serial") // A loop body is serializable only so that its code can be found.
final class Lamps {
    /** As in {@code Light.glsl}. */
    private static final int MOST = 32;

    private static final int TILES_EACH_WAY = 4;
    private static final int MOST_ON_LOW = 8;

    /** A little over a right angle, so that a soft edge can look past the side of a cube. */
    private static final float CUBE_SIDE_ANGLE = (float) Math.toRadians(93);

    final ShadowMaps maps;

    private final Poses poses;
    private final Query points;
    private final Query spots;
    private final List<Lamp> all = new ArrayList<>();

    /** Three for each lamp: place and range; light and first shadow tile; the cone as a slope and an offset. */
    private final Vector4f[] packed = new Vector4f[3 * MOST];

    private final Matrix4f[] projections = new Matrix4f[TILES_EACH_WAY * TILES_EACH_WAY];
    private int count;
    private int tiles;
    private int side;
    private @Nullable Texture shadows;

    private record Lamp(
            Vector3f position,
            Vector3f light,
            float range,
            boolean casts,
            @Nullable Cone cone) {}

    /** The angle is from the axis to the edge, in radians. */
    private record Cone(Vector3f axis, float angle, float softness) {}

    Lamps(RenderContext context) {
        poses = context.poses;
        points = context.world.query().with(PointLight.class);
        spots = context.world.query().with(SpotLight.class);
        maps = new ShadowMaps(context.gpu);
        Arrays.setAll(packed, unused -> new Vector4f());
        Arrays.setAll(projections, unused -> new Matrix4f());
    }

    void sync(Up up) {
        all.clear();
        points.forEach((Entity entity, @In PointLight point) -> all.add(new Lamp(
                new Vector3f(poses.of(entity).position),
                Srgb.toLinear(point.color).mul(point.intensity),
                point.range,
                point.castsShadows,
                null)));
        spots.forEach((Entity entity, @In SpotLight spot) -> all.add(lampOf(spot, poses.of(entity), up)));
        all.removeIf(lamp -> !(lamp.position.isFinite()
                && lamp.light.isFinite()
                && lamp.light.lengthSquared() > 0
                && lamp.range > 0));
        maps.sweep();
    }

    private static Lamp lampOf(SpotLight spot, Transform pose, Up up) {
        float angle = (float) Math.toRadians(spot.angle > 1 ? Math.min(160, spot.angle) : 1) / 2;
        return new Lamp(
                new Vector3f(pose.position),
                Srgb.toLinear(spot.color).mul(spot.intensity),
                spot.range,
                spot.castsShadows,
                new Cone(
                        up.forward().rotate(pose.rotation, new Vector3f()),
                        angle,
                        spot.softness > 0 ? spot.softness : 0));
    }

    /** Whether there are any, in sight or not: a change of shaders as the view turns would stall it. */
    boolean exist() {
        return !all.isEmpty();
    }

    void prepare(Sight sight, Casters casters) {
        Effort effort = sight.frame.effort();
        List<Lamp> chosen = all.stream()
                .filter(lamp -> sight.frustum.testSphere(lamp.position, lamp.range))
                .sorted(Comparator.comparingDouble(
                        lamp -> (1 + lamp.position.distanceSquared(sight.view.eye)) / lamp.light.length()))
                .limit(effort.detailed() ? MOST : MOST_ON_LOW)
                .toList();
        count = 0;
        tiles = 0;
        chosen.forEach(lamp -> pack(lamp, effort.detailed() && effort.shadows() && lamp.casts));
        side = effort.quality() == Quality.HIGH ? 768 : 384;
        shadows = tiles == 0
                ? null
                : maps.draw(
                        Arrays.asList(projections).subList(0, tiles), TILES_EACH_WAY, TILES_EACH_WAY, side, casters);
    }

    private void pack(Lamp lamp, boolean casts) {
        Cone cone = lamp.cone;
        boolean shadowed = casts && tiles + (cone == null ? 6 : 1) <= projections.length;
        packed[3 * count].set(lamp.position, lamp.range);
        packed[3 * count + 1].set(lamp.light, shadowed ? tiles : -1);
        if (cone == null) {
            packed[3 * count + 2].set(0, 0, 0, 1);
            for (int face = 0; shadowed && face < 6; face++) {
                addTile(lamp, Cube.direction(face, 0.5f, 0.5f, new Vector3f()), CUBE_SIDE_ANGLE);
            }
        } else {
            float edge = (float) Math.cos(cone.angle);
            float slope = 1 / Math.max(1e-5f, (float) Math.cos(cone.angle * (1 - cone.softness)) - edge);
            packed[3 * count + 2].set(cone.axis, -edge).mul(slope);
            if (shadowed) {
                addTile(lamp, cone.axis, 2.06f * cone.angle);
            }
        }
        count++;
    }

    private void addTile(Lamp lamp, Vector3f axis, float angle) {
        projections[tiles++]
                .setPerspective(angle, 1, Math.min(0.05f, lamp.range / 100), lamp.range)
                .lookAlong(axis, new Vector3f().setComponent(axis.minComponent(), 1))
                .translate(-lamp.position.x, -lamp.position.y, -lamp.position.z);
    }

    void apply(Program program) {
        program.setInt("uLampCount", count);
        program.set("uLamps", packed);
        program.set("uLampProjections", projections);
        program.set("uLampTexel", 1f / side);
        program.setTexture("uLampShadows", shadows);
    }
}
