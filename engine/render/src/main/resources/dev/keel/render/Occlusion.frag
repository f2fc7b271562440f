uniform sampler2D uSource;

out vec4 fragment;

vec4 fetch(ivec2 pixel) {
    return texelFetch(uSource, clamp(pixel, ivec2(0), textureSize(uSource, 0) - 1), 0);
}

#ifdef BLUR

// Averages the four by four pixels over which the search's pattern repeats, but not across a step in depth.
void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = fetch(pixel).g;
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 16; i++) {
        vec2 other = fetch(pixel + ivec2(i & 3, i >> 2) - 2).rg;
        sum += vec2(other.r, 1.0) * max(1.0 - abs(other.g - depth) / (0.08 * abs(depth) + 0.01), 0.0);
    }
    fragment = vec4(sum.x / sum.y);
}

#else

uniform mat4 uProjection;
uniform mat4 uUnprojection;

// In metres.
const float REACH = 0.9;
const int TAPS = 10;

vec3 seenAt(ivec2 pixel) {
    vec2 place = (vec2(pixel) + 0.5) / vec2(textureSize(uSource, 0));
    vec4 point = uUnprojection * vec4(vec3(place, fetch(pixel).r) * 2.0 - 1.0, 1.0);
    return point.xyz / point.w;
}

// Along the surface, by whichever neighbour is not over an edge.
vec3 slope(vec3 here, ivec2 pixel, ivec2 step) {
    vec3 ahead = seenAt(pixel + step) - here;
    vec3 behind = here - seenAt(pixel - step);
    ivec2 last = textureSize(uSource, 0) - 1;
    bool goesAhead = abs(ahead.z) < abs(behind.z) || any(lessThan(pixel - step, ivec2(0)));
    return goesAhead && all(lessThanEqual(pixel + step, last)) ? ahead : behind;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    ivec2 size = textureSize(uSource, 0);
    vec3 here = seenAt(pixel);
    vec3 normal = normalize(cross(slope(here, pixel, ivec2(1, 0)), slope(here, pixel, ivec2(0, 1))));
    float pixels = min(REACH * uProjection[0][0] / (uProjection * vec4(here, 1.0)).w * 0.5, 0.08) * float(size.x);
    int cell = (pixel.x & 3) + 4 * (pixel.y & 3);
    float turn = float(cell * 7 & 15) * 0.3927;
    vec2 direction = vec2(cos(turn), sin(turn));
    float hidden = 0.0;
    for (int i = 0; i < TAPS; i++) {
        // The golden angle.
        direction = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * direction;
        float part = (float(i) + (float(cell) + 0.5) / 16.0) / float(TAPS);
        vec3 offset = seenAt(clamp(pixel + ivec2(round(direction * (1.0 + part * pixels))), ivec2(0), size - 1)) - here;
        float squared = dot(offset, offset) + 1e-6;
        hidden += max(dot(offset, normal) * inversesqrt(squared) - 0.12, 0.0) * max(1.0 - squared / (2.0 * REACH * REACH), 0.0);
    }
    fragment = vec4(clamp(1.0 - 2.6 * hidden / float(TAPS), 0.15, 1.0), min(-here.z, 6e4), 0.0, 1.0);
}

#endif
