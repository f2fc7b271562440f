package dev.keel.gameplay.particles;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Phase;
import dev.keel.ecs.World;

/** Runs each {@link ParticleEmitter} on its object's clock, in the late phase. {@code GameplayModule} installs it. */
public final class ParticlesModule implements EngineModule {
    public ParticlesModule() {}

    @Override
    public void start(World world) {
        Emission emission = new Emission(world);
        world.addSystem("particles", Phase.LATE, (unused, dt) -> emission.tick())
                .on(null)
                .last();
    }
}
