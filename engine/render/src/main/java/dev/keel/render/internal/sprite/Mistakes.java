package dev.keel.render.internal.sprite;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.sprites.Sprite;
import dev.keel.reflect.Problem;
import java.util.HashSet;
import java.util.Set;

/** Tells why something is drawn as a placeholder when no file is at fault. Each cause is told once, of the first object. */
final class Mistakes {
    private final World world;
    private final Set<String> told = new HashSet<>();

    Mistakes(World world) {
        this.world = world;
    }

    void regionOutside(Entity entity, Sprite sprite, Sheet sheet) {
        String picture = sprite.texture == null ? "its picture" : "'" + sprite.texture.path() + "'";
        tell(
                entity,
                "Sprite.region",
                "the region is outside " + picture + ", which is " + sheet.width() + " by " + sheet.height()
                        + " pixels",
                "count pixels from the picture's top left; for a clip, check its count and columns");
    }

    void noLiveTexture(Entity entity) {
        tell(
                entity,
                "LiveTexture.viewport",
                "it names no viewport that draws into a texture",
                "name an enabled object whose Viewport has a textureWidth and a textureHeight");
    }

    void noLetters(Entity entity) {
        tell(entity, "Text.bitmapFont", "the font has no texture", "name the picture that its letters are cut from");
    }

    private void tell(Entity entity, String property, String cause, String fix) {
        if (told.add(cause)) {
            world.report(Problem.warning(cause)
                    .in(world.pathOf(entity) + "/" + property)
                    .withFix(fix));
        }
    }
}
