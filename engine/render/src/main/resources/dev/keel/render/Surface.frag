#import "dev/keel/render/Ambient.glsl"

uniform vec4 m_Tint;
uniform float m_Metallic;
uniform float m_Roughness;
uniform sampler2D m_BaseColorMap;
uniform sampler2D m_MetallicRoughnessMap;
uniform sampler2D m_NormalMap;
uniform sampler2D m_OcclusionMap;
uniform sampler2D m_EmissiveMap;
uniform vec3 m_SunDirection;
uniform vec3 m_SunLight;
uniform sampler2DShadow m_ShadowMap;
uniform vec2 m_ShadowTexel;

in vec3 toEye;
in vec3 normal;
in vec2 uv;
in vec3 inShadowMap;
in vec3 vertexAmbient;

out vec4 fragment;

// 1 in the sun and 0 in shadow. Shadows fade out towards the edge of the map.
float sunlit() {
#ifdef DETAILED
    float lit = 0.0;
    for (int x = -1; x <= 1; x++) {
        for (int y = -1; y <= 1; y++) {
            lit += texture(m_ShadowMap, inShadowMap + vec3(x, y, 0.0) * m_ShadowTexel.y) / 9.0;
        }
    }
#else
    float lit = texture(m_ShadowMap, inShadowMap);
#endif
    vec3 fromCentre = abs(inShadowMap - 0.5);
    float edge = max(max(fromCentre.x, fromCentre.y), fromCentre.z);
    return max(lit, clamp((edge - 0.45) * 20.0, 0.0, 1.0));
}

// Meshes carry no tangents: the directions of u and v follow from how they change between pixels.
vec3 bumped(vec3 smoothNormal) {
    vec3 acrossX = cross(smoothNormal, dFdy(toEye));
    vec3 acrossY = cross(dFdx(toEye), smoothNormal);
    vec3 alongU = acrossX * dFdx(uv.x) + acrossY * dFdy(uv.x);
    vec3 alongV = acrossX * dFdx(uv.y) + acrossY * dFdy(uv.y);
    float scale = inversesqrt(max(max(dot(alongU, alongU), dot(alongV, alongV)), 1e-30));
    vec3 bump = texture(m_NormalMap, uv).xyz * 2.0 - 1.0;
    return normalize((alongU * bump.x + alongV * bump.y) * scale + smoothNormal * bump.z);
}

// GGX with Kelemen's visibility term, times pi to match diffuse light that is not divided by it.
float highlight(vec3 n, vec3 eye, float roughness) {
    vec3 halfway = normalize(eye + m_SunDirection);
    float alignment = max(dot(n, halfway), 0.0);
    float incidence = dot(eye, halfway);
    float alpha = max(roughness * roughness, 0.02);
    float lobe = alpha / (alignment * alignment * (alpha * alpha - 1.0) + 1.0);
    return 0.25 * lobe * lobe / max(incidence * incidence, 0.1);
}

// Leaves mid-tones as they are, and bends brighter light towards white instead of clipping it.
vec3 toneMapped(vec3 light) {
    const float knee = 0.6;
    vec3 excess = max(light - knee, 0.0);
    return min(light, knee) + (1.0 - knee) * excess / (excess + 1.0 - knee);
}

vec3 reflected(vec3 color) {
#ifdef DETAILED
    vec3 eye = normalize(toEye);
    vec3 n = normalize(normal);
    vec2 finish = vec2(m_Roughness, m_Metallic);
#ifdef METALLIC_ROUGHNESS_MAP
    finish = texture(m_MetallicRoughnessMap, uv).gb;
#endif
#ifdef NORMAL_MAP
    n = bumped(n);
#endif
    vec3 diffuse = color * (1.0 - finish.y);
    vec3 specular = mix(vec3(0.04), color, finish.y);
    vec3 light = diffuse * ambient(n) + specular * ambient(reflect(-eye, n));
#ifdef OCCLUSION_MAP
    light *= texture(m_OcclusionMap, uv).r;
#endif
    float sun = max(dot(n, m_SunDirection), 0.0) * sunlit();
    return light + (diffuse + specular * highlight(n, eye, finish.x)) * m_SunLight * sun;
#else
    return color * (vertexAmbient + m_SunLight * (max(dot(normal, m_SunDirection), 0.0) * sunlit()));
#endif
}

// OpenGL could decode sRGB textures itself, but a software renderer then takes twice as long over a frame.
vec3 fromSrgb(vec3 color) {
    return mix(pow((color + 0.055) / 1.055, vec3(2.4)), color / 12.92, lessThan(color, vec3(0.04045)));
}

vec3 toSrgb(vec3 light) {
    vec3 curved = 1.055 * pow(max(light, 1e-6), vec3(1.0 / 2.4)) - 0.055;
    return mix(curved, 12.92 * light, lessThan(light, vec3(0.0031308)));
}

void main() {
    vec3 color = m_Tint.rgb;
#ifdef BASE_COLOR_MAP
    color *= fromSrgb(texture(m_BaseColorMap, uv).rgb);
#endif
    vec3 light = reflected(color);
#ifdef EMISSIVE_MAP
    light += fromSrgb(texture(m_EmissiveMap, uv).rgb);
#endif
    fragment = vec4(toSrgb(toneMapped(light)), m_Tint.a);
}
