// Softens jagged edges by blurring along them; far cheaper than multisampling without a GPU.
in vec2 vUv;
out vec4 fragment;
uniform sampler2D picture;

vec3 at(vec2 pixels) { return textureLod(picture, vUv + pixels / screen.xy, 0.0).rgb; }

void main() {
    const vec3 brightness = vec3(0.3, 0.55, 0.15);
    ivec2 here = ivec2(gl_FragCoord.xy), last = ivec2(screen.xy) - 1;
    vec3 centre = texelFetch(picture, here, 0).rgb;
    float a = dot(texelFetch(picture, clamp(here + ivec2(-1, -1), ivec2(0), last), 0).rgb, brightness);
    float b = dot(texelFetch(picture, clamp(here + ivec2(1, -1), ivec2(0), last), 0).rgb, brightness);
    float c = dot(texelFetch(picture, clamp(here + ivec2(-1, 1), ivec2(0), last), 0).rgb, brightness);
    float d = dot(texelFetch(picture, clamp(here + ivec2(1, 1), ivec2(0), last), 0).rgb, brightness);
    vec2 along = vec2(a + b - c - d, b + d - a - c);
    float strength = max(abs(along.x), abs(along.y));
    if (strength > 0.05) {
        along *= 0.9 / strength;
        centre = 0.3 * centre + 0.35 * (at(along) + at(-along));
    }
    fragment = vec4(centre, 1.0);
}
