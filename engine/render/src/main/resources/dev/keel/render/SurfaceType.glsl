// What a user's shader is handed, of a mesh or a sprite.
struct Surface {
    vec3 color;
    float opacity;
    float metallic;
    float roughness;
    float occlusion;
    vec3 emissive;
    vec3 normal;
    vec3 position;
    vec3 local;
    vec2 uv;
    vec3 toEye;
};
