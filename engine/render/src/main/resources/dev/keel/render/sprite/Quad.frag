// Writes sRGB colours that are multiplied by their opacity. Pixels of the sheet count from its top left.
#ifdef OWN_SURFACE
#include "SurfaceType.glsl"

uniform float time;

vec4 spriteAt(vec2 uv);

// A material's own shader goes here.

#define DETAILED
#include "Display.glsl"

in vec3 vPosition;
in vec2 vLocal;
#endif

uniform sampler2D uSheet;

in vec2 vCorner;
flat in vec4 vRegion;
flat in vec4 vTint;
flat in vec2 vRepeat;
flat in int vFlags;

out vec4 fragment;

const int SMOOTH = 16;
const int ADDS = 32;
const int OPAQUE = 64;
const int DISTANCES = 128;
const int OUTLINE = 256;

const float DISTANCE_RANGE = 16.0; // From a value of 0 to one of 1, in pixels of the sheet.
const float OUTLINE_WIDTH = 4.0;

float sheetPixelsPerPixel;

vec4 tintedAt(vec2 corner) {
    vec2 sheetSize = vec2(textureSize(uSheet, 0));
    // A pixel that is only partly covered may have its middle outside the quad.
    vec2 inRegion = fract(clamp(corner, 0.0, 0.99999) * vRepeat) * vRegion.zw;

    bool distances = (vFlags & DISTANCES) != 0;
    bool smoothed = (vFlags & SMOOTH) != 0;
    // Sharper than usual, which also keeps a picture at its own size exact.
    float level = smoothed ? max(0.0, log2(sheetPixelsPerPixel) - 0.5) : 0.0;
    // Staying this far inside keeps the neighbours in a sheet from showing at the edges.
    vec2 margin = min(vec2(0.5 * exp2(ceil(level))), 0.5 * vRegion.zw);
    // The nudge settles which pixel is taken when a sample falls between two.
    vec2 pixel = vRegion.xy + (smoothed || distances ? inRegion : floor(inRegion + 0.002) + 0.5);
    pixel = clamp(pixel, vRegion.xy + margin, vRegion.xy + vRegion.zw - margin);
    vec4 texel = textureLod(uSheet, vec2(pixel.x, sheetSize.y - pixel.y) / sheetSize, level);

    if (distances) {
        bool outline = (vFlags & OUTLINE) != 0;
        float inside = (texel.r - 0.5) * DISTANCE_RANGE + (outline ? OUTLINE_WIDTH : 0.0);
        float softness = min(sheetPixelsPerPixel, outline ? DISTANCE_RANGE - 2.0 * OUTLINE_WIDTH : DISTANCE_RANGE);
        texel = vec4(clamp(inside / softness + 0.5, 0.0, 1.0));
    }
    vec4 tinted = texel * vTint;
    return (vFlags & OPAQUE) != 0 ? vec4(tinted.rgb, 1.0) : tinted;
}

#ifdef OWN_SURFACE
vec4 spriteAt(vec2 uv) {
    vec4 tinted = uv == clamp(uv, 0.0, 1.0) ? tintedAt(vec2(uv.x, 1.0 - uv.y)) : vec4(0.0);
    return vec4(fromSrgb(tinted.rgb / max(tinted.a, 1e-4)), tinted.a);
}

vec4 shadedByUser() {
    vec2 uv = clamp(vec2(vCorner.x, 1.0 - vCorner.y), 0.0, 1.0);
    vec4 color = spriteAt(uv);
    vec3 front = vec3(0.0, 0.0, 1.0);
    Surface s = Surface(color.rgb, color.a, 0.0, 1.0, 1.0, vec3(0.0), front, vPosition, vec3(vLocal, 0.0), uv, front);
    surface(s);
    return vec4(toSrgb(s.color + s.emissive), 1.0) * clamp(s.opacity, 0.0, 1.0);
}
#endif

void main() {
    vec2 unwrapped = vCorner * vRepeat * vRegion.zw;
    sheetPixelsPerPixel = max(length(dFdx(unwrapped)), length(dFdy(unwrapped)));
#ifdef OWN_SURFACE
    fragment = shadedByUser();
#else
    fragment = tintedAt(vCorner);
#endif
    if ((vFlags & ADDS) != 0) {
        fragment.a = 0.0;
    }
}
