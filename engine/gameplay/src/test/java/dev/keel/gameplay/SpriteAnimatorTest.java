package dev.keel.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.sprites.Rect;
import dev.keel.gameplay.sprites.Sprite;
import dev.keel.gameplay.sprites.SpriteAnimator;
import dev.keel.gameplay.sprites.SpriteClip;
import dev.keel.gameplay.sprites.SpriteEvent;
import dev.keel.gameplay.sprites.SpriteFrame;
import dev.keel.gameplay.sprites.SpriteLink;
import dev.keel.scene.Asset;
import dev.keel.scene.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SpriteAnimatorTest {
    private final World world = new World();
    private final SpriteAnimator animator = new SpriteAnimator();
    private final Entity hero = world.spawn(new Sprite(new Asset("own.png")), animator);

    @AfterEach
    void close() {
        world.close();
    }

    private SpriteClip clip(String name, int count, String... links) {
        SpriteClip clip = new SpriteClip();
        clip.first = new Rect(0, 0, 10, 20);
        clip.count = count;
        for (String link : links) {
            clip.links.add(new SpriteLink(link));
        }
        animator.clips.put(name, clip);
        return clip;
    }

    /** The clip and frame after each of some ticks that last one frame. */
    private String run(int ticks) {
        List<String> shown = new ArrayList<>();
        for (int i = 0; i < ticks; i++) {
            world.step(0.1f);
            SpriteAnimator now = world.get(hero, SpriteAnimator.class);
            shown.add(now.clip() + now.frame());
        }
        return String.join(" ", shown);
    }

    private Sprite sprite() {
        return world.read(hero, Sprite.class);
    }

    @Test
    void cellsRunRowByRowAndLoop() {
        clip("walk", 5).columns = 3;

        assertThat(run(4)).isEqualTo("walk1 walk2 walk3 walk4");
        assertThat(sprite().region).usingRecursiveComparison().isEqualTo(new Rect(10, 20, 10, 20));
        assertThat(run(1)).isEqualTo("walk0");
    }

    @Test
    void timeDoesNotDriftOverManySmallTicks() {
        clip("walk", 7);
        for (int tick = 1; tick <= 6000; tick++) {
            world.step(1f / 60);
            assertThat(animator.frame()).as("tick %d", tick).isEqualTo(tick / 6 % 7);
        }
    }

    @Test
    void aTargetIsReachedAlongTheShortestLinks() {
        clip("sit", 2, "yawn", "rise");
        clip("yawn", 1, "rise");
        clip("rise", 2, "run").loop = false;
        clip("run", 2);
        animator.target = "run";

        assertThat(run(6)).isEqualTo("sit1 rise0 rise1 run0 run1 run0");
    }

    @Test
    void anImmediateLinkCutsInAndPriorityLeadsBack() {
        clip("idle", 9, "walk").links.get(0).immediate = true;
        clip("walk", 2, "idle").links.get(0).priority = 1;
        run(2);

        animator.target = "walk";
        assertThat(run(3)).isEqualTo("walk0 walk1 walk0");
        animator.target = "";
        assertThat(run(2)).isEqualTo("walk1 idle0");
    }

    @Test
    void aLinkMayClearTheTargetSoThatAClipPlaysOnce() {
        clip("idle", 1, "hit").links.get(0).clearsTarget = true;
        clip("hit", 2, "idle").loop = false;
        animator.target = "hit";

        assertThat(run(4)).isEqualTo("hit0 hit1 idle0 idle0");
    }

    @Test
    void aTargetThatNoLinkLeadsToIsCutTo() {
        clip("idle", 5);
        clip("die", 2).loop = false;
        animator.target = "die";

        assertThat(run(4)).isEqualTo("die0 die1 die1 die1");
        assertThat(animator.isFinished()).isTrue();
    }

    @Test
    void aLongTickSkipsNoSignal() {
        SpriteEvent step = new SpriteEvent();
        step.frame = 1;
        step.name = "step";
        clip("rise", 1, "walk").loop = false;
        clip("walk", 2).events.add(step);
        List<String> heard = new ArrayList<>();
        animator.clipStarted.connect(name -> heard.add("+" + name));
        animator.clipEnded.connect(name -> heard.add("-" + name));
        animator.clipLooped.connect(name -> heard.add("again"));
        animator.frameEvent.connect(event -> heard.add(event.name));

        animator.advance(0.45f);

        assertThat(heard).containsExactly("+rise", "-rise", "+walk", "step", "again", "step");
    }

    @Test
    void aListenerMayDestroyTheObject() {
        clip("burst", 2, "smoke").loop = false;
        clip("smoke", 2);
        List<Object> problems = new ArrayList<>();
        world.onProblem(problems::add);
        animator.clipEnded.connect(name -> world.destroy(hero));

        world.step(1);

        assertThat(world.isAlive(hero)).isFalse();
        assertThat(problems).isEmpty();
    }

    @Test
    void whatAFrameReplacesComesBack() {
        SpriteFrame frame = new SpriteFrame();
        frame.texture = new Asset("other.png");
        frame.pivot = new Vector2f(0, 1);
        frame.flipX = true;
        frame.seconds = 0.2f;
        clip("lunge", 1).frames = List.of(frame, new SpriteFrame());

        run(1);
        assertThat(List.of(sprite().texture.path(), sprite().pivot, sprite().flipX))
                .containsExactly("other.png", new Vector2f(0, 1), true);
        run(1);
        assertThat(List.of(sprite().texture.path(), sprite().pivot, sprite().flipX))
                .containsExactly("own.png", new Vector2f(0.5f), false);
    }

    @Test
    void aRingOfClipsThatTakeNoTimeDoesNotHang() {
        for (SpriteClip clip : List.of(clip("a", 1, "b"), clip("b", 1, "a"))) {
            clip.loop = false;
            clip.frameSeconds = 0;
        }

        assertThat(run(1)).isIn("a0", "b0");
    }

    @Test
    void anUnknownClipIsNamedOnceWithTheChoices() {
        clip("idle", 3);
        List<String> problems = new ArrayList<>();
        world.onProblem(problem -> problems.add(problem.toString()));
        animator.target = "wlak";

        assertThat(run(2)).isEqualTo("idle1 idle2");
        assertThat(problems).singleElement().asString().contains("SpriteAnimator.target", "'wlak'", "[idle]");
        assertThatThrownBy(() -> animator.play("wlak")).hasMessageContainingAll("'wlak'", "[idle]");
    }

    @Test
    void aSnapshotResumesMidFrame() {
        clip("left", 3, "right").flipX = true;
        clip("right", 2);
        animator.speed = 0.7f;
        animator.target = "right";
        run(2);
        Snapshot saved = Snapshot.of(world);
        String rest = run(8);

        saved.restore(world);

        assertThat(run(8)).isEqualTo(rest);
        assertThat(sprite().flipX).isFalse();
    }
}
