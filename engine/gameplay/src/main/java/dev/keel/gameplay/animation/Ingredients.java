package dev.keel.gameplay.animation;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a rig was made from. An animator's fields are plain, so this is how a change to them is noticed. */
final class Ingredients {
    private final List<@Nullable Object> seen = new ArrayList<>();
    private int position;
    private boolean changed;

    /** Compares with the last call, and allocates nothing unless there is a difference. */
    boolean haveChanged(Animator animator) {
        position = 0;
        changed = false;
        see(animator.skeletonFilePath);
        see(animator.stateMachine);
        see(animator.start);
        seeClip(animator.blendState);
        for (int i = 0; i < animator.clips.size(); i++) {
            seeClip(animator.clips.get(i));
        }
        for (int i = 0; i < animator.layers.size(); i++) {
            see(animator.layers.get(i).clip);
            see(animator.layers.get(i).mask);
        }
        if (position < seen.size()) {
            seen.subList(position, seen.size()).clear();
            changed = true;
        }
        return changed;
    }

    private void seeClip(Clip clip) {
        see(clip);
        see(clip.name);
        if (clip instanceof BasicClip basic) {
            see(basic.clipFilePath);
            see(basic.animation);
            see(basic.animSkelMapPath);
        } else if (clip instanceof BlendState blend) {
            see(blend.clipCount);
            if (blend.clipCount > 0 || !blend.motions.isEmpty()) {
                seeAll(blend.motions);
                seeAll(blend.blendClipFilePath);
                seeAll(blend.blendAnimSkelMapPath);
                seeAll(blend.blendMaskFilePath);
            }
            if (blend instanceof BlendSpace1D space) {
                seeAll(space.values);
            }
        }
    }

    /** Ends with a mark, so that an element that moves to the next list is a change too. */
    private void seeAll(List<? extends @Nullable Object> elements) {
        for (int i = 0; i < elements.size(); i++) {
            see(elements.get(i));
        }
        see(this);
    }

    private void see(@Nullable Object ingredient) {
        if (position == seen.size()) {
            seen.add(ingredient);
            changed = true;
        } else if (!Objects.equals(seen.get(position), ingredient)) {
            seen.set(position, ingredient);
            changed = true;
        }
        position++;
    }
}
