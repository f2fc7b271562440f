// Bright lines where two wandering swells cancel out. They fade with distance, where they would flicker.
void surface(inout Surface s) {
    vec2 place = 0.3 * s.position.xz;
    place += 0.8 * sin(0.7 * place.yx + 0.5 * time) + 1.5 * sin(0.23 * place.yx);
    float swell = sin(place.x) + sin(1.3 * place.y + 0.6 * place.x);
    float near = 1.0 - smoothstep(15.0, 130.0, length(s.position.xz));
    s.color = mix(vec3(0.01, 0.2, 0.45), vec3(0.02, 0.36, 0.5), near + 0.1 * near * swell);
    s.color += 0.13 * near * (1.0 - smoothstep(0.0, 0.2, abs(swell)));
}
