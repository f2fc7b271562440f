uniform vec3 m_Zenith;
uniform samplerCube m_Box;

in vec3 ray;

out vec4 fragment;

void main() {
#ifdef BOX
    fragment = vec4(texture(m_Box, ray).rgb, 1.0);
#else
    // Haze takes the colour out of the sky without brightening it, so a night sky stays dark.
    float brightest = max(max(m_Zenith.r, m_Zenith.g), m_Zenith.b);
    float low = 1.0 - abs(normalize(ray).y);
    low *= low;
    fragment = vec4(mix(m_Zenith, vec3(brightest), 0.8 * low * low), 1.0);
#endif
}
