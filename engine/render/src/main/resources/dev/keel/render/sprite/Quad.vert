// Places one corner of a quad, which it reads from the buffer that Quads.java fills.
uniform samplerBuffer m_Quads;
uniform float m_Down; // The sign of the scene's Y towards the bottom of a picture.

uniform bool m_OnScreen;
uniform vec3 m_Screen; // Width, height, and pixels for each unit.

uniform mat4 m_Projection;
uniform vec3 m_Eye;
uniform vec3 m_Right;
uniform vec3 m_Above;
uniform bool m_Flat;
uniform float m_Far;

out vec2 corner;
flat out vec4 region;
flat out vec4 tint;
flat out vec2 repeat;
flat out int flags;

const int X_BY_DEPTH = 1;
const int Y_BY_DEPTH = 2;
const int SCALE_BY_DEPTH = 4;
const int BILLBOARD = 8;

float depthFactor(float depth) {
    float halfway = 0.5 * m_Far;
    if (depth <= 0.0 || halfway <= 0.0) {
        return 1.0;
    }
    return depth < halfway ? halfway / depth : (m_Far - depth) / halfway;
}

void main() {
    int first = (gl_VertexID >> 2) * 7;
    vec3 position = texelFetch(m_Quads, first).xyz;
    vec4 xAxis = texelFetch(m_Quads, first + 1);
    vec4 yAxis = texelFetch(m_Quads, first + 2);
    vec4 box = texelFetch(m_Quads, first + 3);
    region = texelFetch(m_Quads, first + 4);
    vec4 color = texelFetch(m_Quads, first + 5);
    vec4 rest = texelFetch(m_Quads, first + 6);
    tint = vec4(color.rgb * color.a, color.a);
    repeat = rest.xy;
    flags = int(rest.z);

    corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec2 local = box.xy + corner * box.zw;
    vec3 reach = xAxis.xyz * local.x + yAxis.xyz * (local.y * m_Down);
    vec2 follow = vec2(xAxis.w, yAxis.w);

    if (m_OnScreen) {
        vec2 origin = floor(follow * m_Screen.xy + position.xy * m_Screen.z + 0.5);
        vec2 pixel = origin + vec2(reach.x, reach.y * m_Down) * m_Screen.z;
        gl_Position = vec4((pixel / m_Screen.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
        return;
    }

    if ((flags & BILLBOARD) != 0) {
        reach = m_Right * reach.x - m_Above * (reach.y * m_Down);
    }
    vec3 behind = cross(m_Right, m_Above);
    vec3 fromEye = position - m_Eye;
    if (m_Flat) {
        float factor = depthFactor(-dot(fromEye, behind));
        fromEye.x *= follow.x * ((flags & X_BY_DEPTH) != 0 ? factor : 1.0);
        fromEye.y *= follow.y * ((flags & Y_BY_DEPTH) != 0 ? factor : 1.0);
        reach *= (flags & SCALE_BY_DEPTH) != 0 ? factor : 1.0;
    }
    vec3 point = fromEye + reach;
    gl_Position = m_Projection * vec4(dot(point, m_Right), dot(point, m_Above), dot(point, behind), 1.0);
}
