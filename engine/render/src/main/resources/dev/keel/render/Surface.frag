#include "SurfaceType.glsl"

uniform float time;

// A material's own shader goes here.

#include "Light.glsl"

uniform mat4 uClip;
// A place, or for a flat view the direction towards it.
uniform vec4 uEye;
uniform float uFog;
uniform bool uShaded;
uniform sampler2D uShade;

uniform vec4 uColor;
// Roughness and metalness.
uniform vec2 uFinish;
uniform vec3 uEmissive;
uniform float uCutoff;
uniform bool uUnlit;
uniform bool uBlends;
uniform bool uMirrored;

uniform sampler2D uBaseColorMap;
#ifdef MORE_MAPS
// Which of the four there are.
uniform vec4 uMaps;
uniform sampler2D uFinishMap;
uniform sampler2D uNormalMap;
uniform sampler2D uOcclusionMap;
uniform sampler2D uEmissiveMap;
#endif

in vec3 vPosition;
in vec3 vNormal;
in vec2 vUv;
in vec3 vLocal;
in vec4 vTint;

out vec4 fragment;

#ifdef MORE_MAPS
// Meshes need no tangents: the directions of u and v follow from how they change between pixels.
vec3 bumpedNormal(vec3 normal) {
    vec3 acrossX = cross(dFdy(vPosition), normal);
    vec3 acrossY = cross(normal, dFdx(vPosition));
    vec3 alongU = acrossX * dFdx(vUv.x) + acrossY * dFdy(vUv.x);
    vec3 alongV = acrossX * dFdx(vUv.y) + acrossY * dFdy(vUv.y);
    float scale = inversesqrt(max(max(dot(alongU, alongU), dot(alongV, alongV)), 1e-30));
    vec3 bump = texture(uNormalMap, vUv).xyz * 2.0 - 1.0;
    return normalize((alongU * bump.x + alongV * bump.y) * scale + normal * max(bump.z, 0.01));
}

void applyMaps(inout Surface s) {
#ifdef DETAILED
    if (uMaps.x > 0.0) {
        vec2 finish = texture(uFinishMap, vUv).gb;
        s.roughness *= finish.x;
        s.metallic *= finish.y;
    }
    if (uMaps.y > 0.0) {
        s.normal = bumpedNormal(s.normal);
    }
    if (uMaps.z > 0.0) {
        s.occlusion = texture(uOcclusionMap, vUv).r;
    }
#endif
    if (uMaps.w > 0.0) {
        s.emissive *= fromSrgb(texture(uEmissiveMap, vUv).rgb);
    }
}
#endif

void main() {
    vec4 color = uColor * vTint;
#ifdef BASE_COLOR_MAP
    vec4 texel = texture(uBaseColorMap, vUv);
    color *= vec4(fromSrgb(texel.rgb), uBlends || uCutoff > 0.0 ? texel.a : 1.0);
#endif
    vec3 facing = normalize(vNormal) * (gl_FrontFacing != uMirrored ? 1.0 : -1.0);
    vec3 toEye = uEye.xyz - vPosition * uEye.w;
    Surface s = Surface(color.rgb, color.a, uFinish.y, uFinish.x, 1.0, uEmissive, facing, vPosition, vLocal, vUv, normalize(toEye));
#ifdef MORE_MAPS
    applyMaps(s);
#endif
#ifdef OWN_SURFACE
    surface(s);
    s.normal = normalize(s.normal);
    s.roughness = clamp(s.roughness, 0.0, 1.0);
#endif
#ifdef CUTOUT
    if (s.opacity < uCutoff * vTint.a) {
        discard;
    }
#endif

#ifndef DEPTH
    float shade = 1.0;
#ifdef DETAILED
    if (uShaded) {
        vec4 onScreen = uClip * vec4(vPosition, 1.0);
        shade = textureLod(uShade, 0.5 + 0.5 * onScreen.xy / onScreen.w, 0.0).r;
    }
#endif
    vec3 shown = uUnlit ? s.color + s.emissive : toneMapped(lightLeaving(s, facing, shade) * uExposure);
    if (uFog > 0.0 && !uUnlit) {
        shown = mix(skyShown(uHorizon), shown, exp2(-uFog * length(toEye) * uEye.w));
    }
    float opacity = clamp(uBlends ? s.opacity : vTint.a * uColor.a, 0.0, 1.0);
    fragment = vec4(toSrgb(shown) * opacity, opacity);
#endif
}
