// Between linear light and what a screen is sent.

uniform float uExposure;
uniform bool uNeutral;
uniform bool uFilmic;

// OpenGL could decode sRGB textures itself, but a software renderer then takes twice as long over a frame.
vec3 fromSrgb(vec3 color) {
#ifdef DETAILED
    return mix(pow((color + 0.055) / 1.055, vec3(2.4)), color / 12.92, lessThan(color, vec3(0.04045)));
#else
    return color * (color * (color * 0.305306 + 0.682171) + 0.012523);
#endif
}

vec3 toSrgb(vec3 light) {
    light = clamp(light, 0.0, 1.0);
#ifdef DETAILED
    vec3 curved = 1.055 * pow(max(light, 1e-6), vec3(1.0 / 2.4)) - 0.055;
#else
    vec3 root = sqrt(light);
    vec3 curved = 0.8188 * root + 0.3110 * sqrt(root) - 0.0505 * light - 0.0797;
#endif
    return mix(curved, 12.92 * light, lessThan(light, vec3(0.0031308)));
}

vec3 toneMapped(vec3 light) {
    light = clamp(light, 0.0, 1e4);
    if (uNeutral) {
        // Hues are kept up to the knee and beyond it; only what is far too bright loses its colour.
        const float knee = 0.76;
        float peak = max(max(light.r, light.g), max(light.b, 1e-6));
        float excess = max(peak - knee, 0.0);
        float fitted = peak - excess + (1.0 - knee) * excess / (excess + 1.0 - knee);
        return mix(vec3(fitted), light * (fitted / peak), 1.0 / (0.15 * (peak - fitted) + 1.0));
    } else if (uFilmic) {
        // Narkowicz's fit of the ACES curve.
        light *= 0.75;
        return light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14);
    }
    return light;
}
