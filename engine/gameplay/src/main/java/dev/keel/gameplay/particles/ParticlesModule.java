package dev.keel.gameplay.particles;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Entity;
import dev.keel.ecs.Phase;
import dev.keel.ecs.World;

/** Runs each {@link ParticleEmitter} on its object's clock, in the late phase. {@code GameplayModule} installs it. */
public final class ParticlesModule implements EngineModule {
    public ParticlesModule() {}

    /** Reports the values that particles cannot be made from, without a tick. */
    public static void check(World world) {
        ParticleChecks.areUsable(world, ParticleSettings.in(world));
        world.forEach((Entity entity, ParticleEmitter emitter) -> ParticleChecks.isUsable(world, entity, emitter));
    }

    @Override
    public void start(World world) {
        Emission emission = new Emission(world);
        world.addSystem("particles", Phase.LATE, (unused, dt) -> emission.tick())
                .on(null)
                .last();
    }
}
