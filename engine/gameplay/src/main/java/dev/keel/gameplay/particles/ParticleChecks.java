package dev.keel.gameplay.particles;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.internal.Settings;
import dev.keel.reflect.Problem;
import dev.keel.scene.Faults;
import org.jspecify.annotations.Nullable;

/** Reports, once, each value that particles cannot be made from. Java code is held to no range, and a vector has none. */
final class ParticleChecks {
    private static final String FINITE = "give finite numbers";
    private static final String POSITIVE = "give finite numbers of 0 or more";
    private static final String SHARE = "give a number from 0 to 1";

    private final World world;
    private final @Nullable Entity entity;
    private final String part;
    private boolean usable = true;

    private ParticleChecks(World world, @Nullable Entity entity, String part) {
        this.world = world;
        this.entity = entity;
        this.part = part;
    }

    static boolean areUsable(World world, ParticleSettings settings) {
        return new ParticleChecks(world, null, "ParticleSettings.")
                .require("acceleration", settings.acceleration.isFinite(), FINITE)
                .require("density", isPositive(settings.density), POSITIVE)
                .require("timeScale", settings.timeScale >= 0 && settings.timeScale <= 1000, "give 0 to 1000")
                .usable;
    }

    static boolean isUsable(World world, Entity entity, ParticleEmitter it) {
        return new ParticleChecks(world, entity, "ParticleEmitter.")
                .require("rate", isPositive(it.rate), POSITIVE)
                .require("duration", isPositive(it.duration), POSITIVE)
                .require(
                        "maxParticles",
                        it.maxParticles >= 0 && it.maxParticles <= ParticleEmitter.MAX_PARTICLES,
                        "give 0 to " + ParticleEmitter.MAX_PARTICLES)
                .require(
                        "life",
                        it.life.x >= 0 && it.life.y >= 0 && it.longestLife() <= Settings.MAX_MAGNITUDE,
                        "give seconds from 0 to " + Settings.MAX_MAGNITUDE)
                .require("emitterType", it.emitterType == 0 || it.emitterType == 1, "give 0 (a cone) or 1 (a square)")
                .require("localTranslation", it.localTranslation.isFinite(), FINITE)
                .require("localRotation", it.localRotation.isFinite(), FINITE)
                .require("area", it.area.isFinite(), FINITE)
                .require("velocity", it.velocity.isFinite(), FINITE)
                .require("coneAngle", it.coneAngle >= 0 && it.coneAngle <= 180, "give 0 to 180 degrees")
                .require("acceleration", it.acceleration.isFinite(), FINITE)
                .require("drag", isPositive(it.drag), POSITIVE)
                .require("size", it.size.isFinite(), FINITE)
                .require("sizeSpread", isShare(it.sizeSpread), SHARE)
                .require("endScale", isPositive(it.endScale), POSITIVE)
                .require("spin", Float.isFinite(it.spin), FINITE)
                .require("color", it.color.isFinite(), FINITE)
                .require("endColor", it.endColor == null || it.endColor.isFinite(), FINITE)
                .require("fadeIn", isShare(it.fadeIn), SHARE)
                .require("fadeOut", isShare(it.fadeOut), SHARE)
                .require("columns", it.columns >= 1, "give 1 or more")
                .require("rows", it.rows >= 1, "give 1 or more")
                .usable;
    }

    private static boolean isPositive(float value) {
        return value >= 0 && Float.isFinite(value);
    }

    private static boolean isShare(float value) {
        return value >= 0 && value <= 1;
    }

    private ParticleChecks require(String property, boolean holds, String fix) {
        if (!holds) {
            usable = false;
            Problem problem = Problem.error("this is out of range, so no particles are shown");
            Faults.reportOnce(world, entity, part + property, problem.withFix(fix));
        }
        return this;
    }
}
