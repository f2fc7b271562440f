float hash(vec2 cell) {
    vec2 spread = fract(cell * vec2(0.3183, 0.3679) + 0.1) * 17.0;
    return fract(spread.x * spread.y * (spread.x + spread.y));
}

// Smooth, from 0 to 1, with about one hill for each unit.
float noise(vec2 place) {
    vec2 cell = floor(place);
    vec2 blend = smoothstep(0.0, 1.0, place - cell);
    return mix(
        mix(hash(cell), hash(cell + vec2(1, 0)), blend.x),
        mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), blend.x),
        blend.y);
}

float roughNoise(vec2 place) {
    return 0.55 * noise(place) + 0.3 * noise(place.yx * 2.7) + 0.15 * noise(place * 7.1);
}
