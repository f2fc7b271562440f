#include "noise.glsl"

uniform vec3 deep;
uniform vec3 shallow;
uniform float choppiness;

void surface(inout Surface s) {
    vec2 place = s.position.xz + 3.0 * noise(s.position.xz * 0.25);
    float pixel = length(fwidth(place));
    vec2 slope = vec2(0.0);
    vec2 wave = vec2(0.25, 0.6);
    for (int i = 0; i < 7; i++) {
        // A wave too fine for a pixel would only flicker.
        float visible = clamp(1.2 - 0.4 * pixel * length(wave), 0.0, 1.0);
        slope += normalize(wave) * cos(dot(place, wave) + time * sqrt(9.8 * length(wave))) * visible;
        wave = mat2(0.8, 1.3, -1.3, 0.8) * wave;
    }
    s.normal = vec3(0.12 * choppiness * slope, 1.0).xzy;
    s.roughness = min(0.1 + 0.1 * pixel, 0.3);
    s.color = mix(shallow, deep, smoothstep(10.0, 90.0, length(place)));
}
