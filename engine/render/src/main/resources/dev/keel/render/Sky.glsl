#include "Display.glsl"

uniform vec3 uZenith;
uniform vec3 uHorizon;
// Whether the sky is an HDR picture. Any other is shown as it was picked or painted.
uniform bool uUnbounded;
// Towards it.
uniform vec3 uSunDirection;
uniform vec3 uSunLight;

// The plain sky, at the sine of a height above the horizon.
vec3 skyGradient(float height) {
    float low = 1.0 - clamp(height, 0.0, 1.0);
    low *= low;
    return mix(uZenith, uHorizon, low * low * low);
}

vec3 skyShown(vec3 light) {
    return uUnbounded ? toneMapped(light * uExposure) : light * uExposure;
}
