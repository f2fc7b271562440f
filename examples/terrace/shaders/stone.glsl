#include "noise.glsl"

void surface(inout Surface s) {
    s.color *= 0.72 + 0.42 * roughNoise(1.7 * (s.position.xz + s.position.y * vec2(0.8, -1.1)));
}
