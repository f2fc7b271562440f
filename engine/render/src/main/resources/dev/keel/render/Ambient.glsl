uniform vec3 m_Ambient[6];

// The light that falls on a surface which faces this way.
vec3 ambient(vec3 direction) {
    vec3 ahead = max(direction, 0.0);
    vec3 behind = min(direction, 0.0);
    return mat3(m_Ambient[0], m_Ambient[2], m_Ambient[4]) * (ahead * ahead)
        + mat3(m_Ambient[1], m_Ambient[3], m_Ambient[5]) * (behind * behind);
}
