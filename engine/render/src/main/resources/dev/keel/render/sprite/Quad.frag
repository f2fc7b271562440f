// Writes sRGB colours that are multiplied by their opacity. Pixels of the sheet count from its top left.
uniform sampler2D uSheet;

in vec2 corner;
flat in vec4 region;
flat in vec4 tint;
flat in vec2 repeat;
flat in int flags;

out vec4 result;

const int SMOOTH = 16;
const int ADDS = 32;
const int OPAQUE = 64;
const int DISTANCES = 128;
const int OUTLINE = 256;

const float DISTANCE_RANGE = 16.0; // From a value of 0 to one of 1, in pixels of the sheet.
const float OUTLINE_WIDTH = 4.0;

void main() {
    vec2 sheetSize = vec2(textureSize(uSheet, 0));
    vec2 unwrapped = corner * repeat * region.zw;
    float footprint = max(length(dFdx(unwrapped)), length(dFdy(unwrapped)));
    // A pixel that is only partly covered may have its middle outside the quad.
    vec2 inRegion = fract(clamp(corner, 0.0, 0.99999) * repeat) * region.zw;

    bool distances = (flags & DISTANCES) != 0;
    bool smoothed = (flags & SMOOTH) != 0;
    // Sharper than usual, which also keeps a picture at its own size exact.
    float level = smoothed ? max(0.0, log2(footprint) - 0.5) : 0.0;
    // Staying this far inside keeps the neighbours in a sheet from showing at the edges.
    vec2 margin = min(vec2(0.5 * exp2(ceil(level))), 0.5 * region.zw);
    // The nudge settles which pixel is taken when a sample falls between two.
    vec2 pixel = region.xy + (smoothed || distances ? inRegion : floor(inRegion + 0.002) + 0.5);
    pixel = clamp(pixel, region.xy + margin, region.xy + region.zw - margin);
    vec4 texel = textureLod(uSheet, vec2(pixel.x, sheetSize.y - pixel.y) / sheetSize, level);

    if (distances) {
        float inside = (texel.r - 0.5) * DISTANCE_RANGE + ((flags & OUTLINE) != 0 ? OUTLINE_WIDTH : 0.0);
        float softness = min(footprint, (flags & OUTLINE) != 0 ? DISTANCE_RANGE - 2.0 * OUTLINE_WIDTH : DISTANCE_RANGE);
        texel = vec4(clamp(inside / softness + 0.5, 0.0, 1.0));
    }
    result = texel * tint;
    if ((flags & ADDS) != 0) {
        result.a = 0.0;
    } else if ((flags & OPAQUE) != 0) {
        result.a = 1.0;
    }
}
