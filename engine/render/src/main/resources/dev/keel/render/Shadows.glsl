// Each function gives 1 in the light and 0 in shadow. Looking a shadow up a little above the surface keeps the surface
// from shadowing itself.

uniform bool uSunCasts;
uniform sampler2DShadow uSunShadows;

#ifdef DETAILED

uniform mat4 uSunProjections[3];
uniform vec4 uSunTexels;

float softShadow(sampler2DShadow map, vec3 place, vec2 texel) {
    float lit = 0.0;
    for (int i = 0; i < 9; i++) {
        lit += textureLod(map, place + vec3(vec2(i % 3 - 1, i / 3 - 1) * texel, 0.0), 0.0);
    }
    return lit / 9.0;
}

float sunShadow(vec3 position, vec3 normal) {
    vec3 place = vec3(0.0);
    float edge = 1.0;
    int slice = 0;
    for (int i = 2; i >= 0; i--) {
        vec3 inMap = (uSunProjections[i] * vec4(position + normal * (2.2 * uSunTexels[i]), 1.0)).xyz;
        float reach = max(max(abs(inMap.x), abs(inMap.y)), inMap.z * 0.99);
        if (reach < 0.99) {
            place = 0.5 + 0.5 * inMap;
            edge = i == 2 ? max(abs(inMap.x), abs(inMap.y)) : 0.0;
            slice = i;
        }
    }
    place.x = (place.x + float(slice)) / 3.0;
    float lit = softShadow(uSunShadows, place, vec2(uSunTexels.w / 3.0, uSunTexels.w));
    return max(lit, smoothstep(0.85, 0.99, edge));
}

#ifdef LAMPS
uniform sampler2DShadow uLampShadows;
uniform mat4 uLampProjections[16];
uniform float uLampTexel;

// A point light has six tiles, in the order of a cube map's sides.
float lampShadow(int tile, bool point, vec3 position, vec3 normal, vec3 ray) {
    if (point) {
        vec3 along = abs(ray);
        int axis = along.x > max(along.y, along.z) ? 0 : along.y > along.z ? 1 : 2;
        tile += 2 * axis + (ray[axis] < 0.0 ? 1 : 0);
    }
    mat4 projection = uLampProjections[tile];
    float texel = 2.0 * uLampTexel * length(ray) / length(vec3(projection[0].x, projection[1].x, projection[2].x));
    vec4 inMap = projection * vec4(position + normal * (2.0 * texel), 1.0);
    vec3 place = 0.5 + 0.5 * inMap.xyz / inMap.w;
    place.xy = (clamp(place.xy, 2.0 * uLampTexel, 1.0 - 2.0 * uLampTexel) + vec2(tile & 3, tile >> 2)) / 4.0;
    return softShadow(uLampShadows, place, vec2(uLampTexel / 4.0));
}
#endif

#else

in vec3 vInShadowMap;

float sunShadow(vec3 position, vec3 normal) {
    vec3 fromCentre = abs(vInShadowMap - 0.5);
    float edge = max(max(fromCentre.x, fromCentre.y), vInShadowMap.z - 0.55);
    return max(textureLod(uSunShadows, vInShadowMap, 0.0), clamp((edge - 0.45) * 20.0, 0.0, 1.0));
}

#endif
