// A sum of waves e^(sin x - 1), with x = frequency * dot(direction, position) + speed * time. From one octave to
// the next the direction turns by a constant angle, the frequency rises and the weight falls.
const int octaves = 10;

// x: the height, from about -0.5 to 0.5; yz: its slope. Octaves too short to show at `grain` metres are left out.
vec3 waves(vec2 position, float time, float grain, int first, int last) {
    float frequency = 0.13 * pow(1.32, float(first)), weight = 0.27 * pow(0.78, float(first));
    vec3 sum = vec3(0.0);
    for (int i = first; i < last; ++i) {
        float angle = 0.6 + 2.4 * float(i);
        vec2 direction = vec2(sin(angle), cos(angle));
        float x = frequency * dot(direction, position) + 2.2 * sqrt(frequency) * time;
        float crest = exp(sin(x) - 1.0), shown = weight * clamp(1.6 - grain * frequency * 0.8, 0.0, 1.0);
        sum += shown * vec3(crest - 0.466, crest * cos(x) * frequency * direction);
        frequency *= 1.32;
        weight *= 0.78;
    }
    return sum;
}
