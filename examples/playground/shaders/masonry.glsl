// Courses of blocks, each of its own shade.
void surface(inout Surface s) {
    vec2 place = vec2(s.position.x + s.position.z, 2.0 * s.position.y + 0.3);
    place.x += 0.5 * floor(place.y);
    float shade = fract(43.7 * sin(dot(floor(place), vec2(12.9, 7.3))));
    vec2 inside = smoothstep(0.0, 0.07, fract(place) * vec2(2.0, 1.0));
    s.color *= (0.8 + 0.2 * shade) * (0.65 + 0.35 * inside.x * inside.y);
}
