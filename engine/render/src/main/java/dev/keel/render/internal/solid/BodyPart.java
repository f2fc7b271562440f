package dev.keel.render.internal.solid;

import java.util.Arrays;
import java.util.regex.Pattern;

/** What a bone is, as far as its name tells. The first that fits counts. */
enum BodyPart {
    /** Rigs have bones that carry or steer others, or mark a tip, and are no limb. */
    HELPER("root|armature|twist|roll|pole|target|(\\b|_)ik|nub|site|(\\b|_)end(\\b|_)|eye"),
    FINGER("finger|thumb|index|middle|pinky|little|(\\b|_|hand|left|right)ring"),
    TOE("toe|ball"),
    FOOT("foot|ankle"),
    THIGH("thigh|up(per)?.?leg"),
    SHIN("leg|calf|shin|knee"),
    HAND("hand|wrist"),
    FOREARM("(fore|lower).?arm|elbow"),
    UPPER_ARM("arm|shldr"),
    COLLAR("clavicle|collar|shoulder"),
    HEAD("head"),
    NECK("neck"),
    SPINE("spine|chest|torso|abdomen|back"),
    PELVIS("pelvis|hip"),
    OTHER("");

    private final Pattern words;

    BodyPart(String words) {
        this.words = Pattern.compile(words, Pattern.CASE_INSENSITIVE);
    }

    /** What comes before a colon or a bar names the rig, not the bone. */
    static BodyPart of(String bone) {
        String own = bone.substring(Math.max(bone.lastIndexOf(':'), bone.lastIndexOf('|')) + 1);
        return Arrays.stream(values())
                .filter(part -> part.words.matcher(own).find())
                .findFirst()
                .orElseThrow();
    }
}
