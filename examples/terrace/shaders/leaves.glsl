#include "noise.glsl"

// Tapers a ball, roughens it, and bends its top in the wind.
void vertex(inout Vertex v) {
    v.position += v.normal * (0.45 * noise(2.5 * v.position.xy + 2.1 * v.position.z) - 0.25 - 0.3 * v.local.y);
    v.position.x += 0.05 * max(v.local.y, 0.0) * sin(1.3 * time + v.position.z);
}

void surface(inout Surface s) {
    vec2 place = vec2(9.0 * (s.position.x + 0.8 * s.position.z), 3.5 * s.position.y);
    float tuft = roughNoise(place);
    s.color *= 0.2 + 1.6 * tuft;
    s.normal += 1.3 * vec3(noise(place + 9.0) - 0.5, tuft - 0.5, noise(place - 9.0) - 0.5);
    s.occlusion = 0.4 + tuft;
}
