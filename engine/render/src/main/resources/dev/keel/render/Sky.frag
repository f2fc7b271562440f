#include "Sky.glsl"

#ifdef BOX
uniform samplerCube uPicture;
#else
uniform sampler2D uPicture;
#endif
uniform float uClouds;
uniform float time;

in vec3 vRay;

out vec4 fragment;

#ifdef CLOUDS
float thickness(vec2 place) {
    float noise = textureLod(uPicture, place, 0.0).r;
#ifdef DETAILED
    noise += 0.22 * (textureLod(uPicture, place.yx * 4.3 - time * 0.002, 0.0).r - 0.5);
#endif
    return noise - mix(0.72, 0.25, uClouds);
}

vec3 clouded(vec3 sky, vec3 ray, float brightest) {
    vec2 place = ray.xz / (max(ray.y, 0.0) + 0.22) * 0.11 + time * vec2(0.0012, 0.0005);
    float here = thickness(place);
#ifdef DETAILED
    // Lit where it thins out towards the zenith and the sun.
    float lit = clamp(0.78 + 5.0 * (here - thickness(place + (uSunDirection.xz - ray.xz) * 0.006)) - 1.6 * here, 0.0, 1.0);
#else
    float lit = clamp(0.85 - 2.0 * here, 0.0, 1.0);
#endif
    vec3 cloud = mix(0.62 * uHorizon + 0.12 * uZenith, 0.7 * uHorizon + 0.75 * brightest * min(uSunLight, 1.0), lit);
    return mix(sky, cloud, smoothstep(0.0, 0.085, here) * smoothstep(0.015, 0.16, ray.y));
}
#endif

vec3 plainSky(vec3 ray) {
    vec3 sky = skyGradient(ray.y);
    float brightest = max(max(uZenith.r, uZenith.g), uZenith.b);
    float away = 1.0 - dot(ray, uSunDirection);
    float glow = 0.25 / (1.0 + 60.0 * away) + 4.0 * smoothstep(0.0006, 0.0002, away);
    sky += uSunLight * (brightest * glow * smoothstep(0.0, 0.05, ray.y));
#ifdef CLOUDS
    sky = clouded(sky, ray, brightest);
#endif
    return sky;
}

void main() {
#if defined(BOX)
    vec3 light = textureLod(uPicture, vRay, 0.0).rgb;
#elif defined(PANORAMA)
    vec2 angles = vec2(atan(vRay.x, vRay.z) / 6.2831853, -atan(vRay.y, length(vRay.xz)) / 3.1415927);
    vec3 light = textureLod(uPicture, 0.5 + angles, 0.0).rgb;
#else
    vec3 light = plainSky(normalize(vRay));
#endif
    fragment = vec4(toSrgb(skyShown(light)), 1.0);
}
