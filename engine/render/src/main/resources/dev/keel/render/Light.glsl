// Lights a Surface. Intensities are those at which a matt surface shows its own colour, so pi is left out throughout.

#include "Sky.glsl"
#include "Shadows.glsl"

#ifdef DETAILED

#include "Ambient.glsl"

uniform vec3 uUp;
uniform vec3 uEvenLight;
uniform float uSkyLight;
#ifdef PICTURED
uniform samplerCube uReflections;
#endif

vec3 reflectedSky(vec3 direction, float roughness) {
    float spread = 1.4 * roughness * roughness;
    vec3 blurred = ambientLight(direction);
#ifdef PICTURED
    vec3 sharp = textureLod(uReflections, direction, log2(max(spread / 0.019, 1.0))).rgb * uSkyLight + uEvenLight;
#else
    float height = dot(direction, uUp);
    vec3 above = skyGradient(height + spread) * uSkyLight + uEvenLight;
    vec3 sharp = mix(ambientLight(-uUp), above, smoothstep(-0.02 - spread, 0.02 + spread, height));
#endif
    return mix(sharp, blurred, smoothstep(0.4, 0.9, roughness));
}

// GGX with Smith's visibility and Schlick's Fresnel term.
vec3 lightFrom(vec3 direction, Surface s) {
    vec3 halfway = normalize(s.toEye + direction);
    float toLight = max(dot(s.normal, direction), 0.0);
    float toEye = max(dot(s.normal, s.toEye), 1e-3);
    float alignment = max(dot(s.normal, halfway), 0.0);
    float alpha = max(s.roughness * s.roughness, 0.01);
    float lobe = alpha / (alignment * alignment * (alpha * alpha - 1.0) + 1.0);
    float visibility = 0.5 / mix(2.0 * toLight * toEye, toLight + toEye, alpha);
    float grazing = 1.0 - max(dot(s.toEye, halfway), 0.0);
    vec3 fresnel = mix(mix(vec3(0.04), s.color, s.metallic), vec3(1.0), pow(max(grazing, 1e-4), 5.0));
    return (s.color * (1.0 - s.metallic) * (1.0 - fresnel) + fresnel * (lobe * lobe * visibility)) * toLight;
}

vec3 lightFromAround(Surface s) {
    // Karis's fit of how much of the surroundings a surface reflects.
    vec4 fit = s.roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    float edge = min(fit.x * fit.x, exp2(-9.28 * max(dot(s.normal, s.toEye), 0.0))) * fit.x + fit.y;
    vec2 terms = vec2(-1.04, 1.04) * edge + fit.zw;
    vec3 specular = mix(vec3(0.04), s.color, s.metallic) * terms.x + terms.y;
    // What a rough metal scatters more than once comes out as diffuse light.
    vec3 diffuse = s.color * mix(1.0 - specular, (1.0 - terms.x - terms.y) * s.color, s.metallic);
    return diffuse * ambientLight(s.normal) + specular * reflectedSky(reflect(-s.toEye, s.normal), s.roughness);
}

#else

in vec3 vAmbient;

vec3 lightFrom(vec3 direction, Surface s) {
    return s.color * max(dot(s.normal, direction), 0.0);
}

vec3 lightFromAround(Surface s) {
    return s.color * vAmbient;
}

#endif

#ifdef LAMPS
uniform int uLampCount;
uniform vec4 uLamps[3 * 32];

vec3 lightFromLamps(Surface s, vec3 facing) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < uLampCount; i++) {
        vec4 place = uLamps[3 * i];
        vec4 light = uLamps[3 * i + 1];
        vec4 cone = uLamps[3 * i + 2];
        vec3 ray = s.position - place.xyz;
        float squared = max(dot(ray, ray), 1e-3);
        vec3 direction = -ray * inversesqrt(squared);
        float spent = squared / (place.w * place.w);
        float inside = max(1.0 - spent * spent, 0.0) * clamp(cone.w - dot(direction, cone.xyz), 0.0, 1.0);
        if (inside > 0.0) {
            float strength = inside * inside / squared;
#ifdef DETAILED
            if (light.w >= 0.0) {
                strength *= lampShadow(int(light.w), cone.w > 0.0, s.position, facing, ray);
            }
#endif
            sum += light.rgb * strength * lightFrom(direction, s);
        }
    }
    return sum;
}
#endif

// The light that leaves towards the eye. The surface faces one way without its bumps, and corners shade it.
vec3 lightLeaving(Surface s, vec3 facing, float shade) {
    vec3 direct = uSunLight * lightFrom(uSunDirection, s);
    if (uSunCasts) {
        direct *= sunShadow(s.position, facing);
    }
#ifdef LAMPS
    direct += lightFromLamps(s, facing);
#endif
    return lightFromAround(s) * (s.occlusion * shade) + direct * (0.7 + 0.3 * shade) + s.emissive;
}
