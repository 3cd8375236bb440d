// Prepended to every shader. FrameBlock in runtime/render/Engine.cpp has the same layout.
layout(std140) uniform Frame {
    mat4 viewProjection;
    mat4 sightLines; // from a place on screen to a direction in the world
    mat4 shadowProjection;
    vec4 eye;       // w: the distance at which haze covers half
    vec4 sun;       // towards the sun; w: metres across one shadow texel
    vec4 skyColour; // these two are sRGB
    vec4 horizonColour;
    vec4 screen;    // xy: pixels; z: pixels per device-independent pixel; w: 1 for soft shadows and finer waves
    vec4 sea;       // level, wave height, wave speed; w: seconds
    vec4 seaColour; // sRGB; w: the strength of the fill light
    vec4 peephole;  // its centre; w: its radius
};

const vec3 sunLight = vec3(0.58, 0.52, 0.41);
const vec3 skyLight = vec3(0.52, 0.56, 0.65);
const vec3 groundLight = vec3(0.58, 0.53, 0.47);

vec3 ambient(vec3 normal) {
    // The slight lean towards the sun keeps the sides of a box apart when all are in shade.
    vec3 fill = vec3(0.13, 0.11, 0.06) * seaColour.w * max(0.0, 1.0 - 0.6 * max(normal.y, 0.0) - 1.3 * max(dot(normal, sun.xyz), 0.0));
    return (mix(groundLight, skyLight, normal.y * 0.5 + 0.5) + fill) * (1.0 + 0.16 * dot(normal, sun.xyz));
}

vec3 toSrgb(vec3 linear) {
    linear = clamp(linear, 0.0, 1.0);
    return mix(linear * 12.92, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}
