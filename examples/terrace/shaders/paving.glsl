#include "noise.glsl"

// Slabs of two stones, laid cornerwise.
void surface(inout Surface s) {
    vec2 place = mat2(0.6, 0.6, -0.6, 0.6) * s.position.xz;
    vec2 slab = floor(place);
    vec2 inside = 0.5 - abs(place - slab - 0.5);
    float blur = length(fwidth(place));
    float joint = smoothstep(0.012 + blur, 0.012 - blur, min(inside.x, inside.y));
    float grain = roughNoise(place * 2.0 + slab * 5.0);
    float vein = smoothstep(0.06, 0.0, abs(grain - 0.5));
    vec3 stone = mod(slab.x + slab.y, 2.0) < 1.0 ? vec3(1.0) : vec3(0.42, 0.44, 0.42);
    s.color *= stone * (0.8 + 0.2 * hash(slab) + 0.1 * grain - 0.1 * vein) * (1.0 - 0.55 * joint);
    s.roughness += 0.2 * grain + joint;
}
