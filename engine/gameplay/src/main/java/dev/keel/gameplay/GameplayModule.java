package dev.keel.gameplay;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import dev.keel.gameplay.animation.AnimationModule;
import dev.keel.gameplay.camera.CameraModule;
import dev.keel.gameplay.input.InputModule;
import dev.keel.gameplay.internal.meshes.MeshFiles;
import dev.keel.gameplay.objects.ObjectsModule;
import dev.keel.gameplay.particles.ParticlesModule;
import dev.keel.physics.CollisionMesh;
import dev.keel.physics.PhysicsModule;
import dev.keel.reflect.Internal;
import dev.keel.scene.Assets;
import java.util.List;

/**
 * Runs the input, the {@link ObjectsModule}, each {@link Motor} and the cameras. In a tick, scripts and behaviours run
 * first; then the view turns, the motors move, and the view follows.
 */
public final class GameplayModule implements EngineModule {
    public GameplayModule() {}

    @Override
    public List<Class<? extends EngineModule>> dependencies() {
        return List.of(PhysicsModule.class);
    }

    @Override
    public void start(World world) {
        readCollisionMeshes(world);
        world.install(
                new InputModule(),
                new CameraModule(),
                new AnimationModule(),
                new ObjectsModule(),
                new ParticlesModule());
        world.addSystem("motors", Phase.PHYSICS, (unused, dt) -> MotorTick.runAll(world))
                .on(null);
    }

    /** Reports the mistakes that play would find in the bodies, animators, objects and emitters of a world with no modules. */
    public static void check(World world) {
        readCollisionMeshes(world);
        PhysicsModule.check(world);
        AnimationModule.check(world);
        ObjectsModule.check(world);
        ParticlesModule.check(world);
    }

    /** Lets bodies take their shapes from mesh files in a world that does not have this module. */
    @Internal
    public static void readCollisionMeshes(World world) {
        Assets.of(world).addLoader(CollisionMesh.class, CollisionMesh.EMPTY, MeshFiles::readForCollisions);
    }
}
