package dev.keel.render.internal.sprite;

import dev.keel.gameplay.screen.OnScreen;
import dev.keel.gameplay.sprites.Text;
import dev.keel.scene.Transform;

/** Writing over the window that belongs to no object. It stays as it was last shown. */
public final class Label {
    private final Composer composer;
    private final Item item;

    Label(Composer composer, int number) {
        this.composer = composer;
        item = new Item(composer.quads, true, Arrival.last(number));
    }

    /** Call it while syncing. Neither argument is kept. */
    public void show(Text text, OnScreen place) {
        Mount mount = new Mount(place, null, false, null);
        if (composer.compose(item, text, mount)) {
            composer.place(item, new Transform(), mount);
        }
    }

    public void hide() {
        item.hide();
    }
}
