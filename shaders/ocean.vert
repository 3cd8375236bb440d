// A grid over the screen, laid on the water: each vertex goes where its line of sight meets sea level.
in vec3 vertexPosition;
uniform vec3 region; // the lowest x and z that `depths` covers, and its side
uniform sampler2D depths;
out vec4 vWater;   // colour; w: haze
out vec4 vSurface; // xy: place; zw: slope
out vec4 vSight;   // halfway between the eye and the sun; w: depth

void main() {
    vec3 sight = (sightLines * vec4(vertexPosition.xy, 1.0, 1.0)).xyz;
    float above = max(eye.y - sea.x, 0.0), reach = above / max(-sight.y, 1e-4);
    vec3 p = vec3(eye.x + sight.x * reach, sea.x, eye.z + sight.z * reach);
    float depth = textureLod(depths, (p.xz - region.xy) / region.z, 0.0).r * 10.0 - 1.0;
    float grain = reach * length(sightLines[1].xyz) / 30.0 / sqrt(max(-sight.y, 1e-4));
    vec3 wave = waves(p.xz, sea.w * sea.z, grain, 0, octaves) * sea.y * 2.0;
    // Still at the beach, and at the rim of the grid, which would otherwise be lifted into view.
    p.y += wave.x * smoothstep(-0.5, 3.0, depth) * (1.0 - smoothstep(0.95, 1.05, max(abs(vertexPosition.x), abs(vertexPosition.y))));
    gl_Position = above > 0.0 ? viewProjection * vec4(p, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
    gl_Position.z = min(gl_Position.z, gl_Position.w * 0.999999);

    vec3 view = -normalize(sight), n = normalize(vec3(-wave.y * 2.5, 1.0, -wave.z * 2.5));
    vec3 shallow = mix(seaColour.rgb, vec3(0.62, 0.95, 0.86), 0.72);
    vec3 water = mix(shallow, seaColour.rgb * 0.92, smoothstep(0.0, 7.0, depth + wave.x));
    water *= 1.0 + 0.7 * (dot(n, sun.xyz) - sun.y) + 0.09 * wave.x;
    water = mix(water, mix(skyColour.rgb, horizonColour.rgb, 0.55), 0.75 * pow(1.0 - max(dot(n, view), 0.0), 4.0));
    float clearness = eye.w / reach;
    vWater = vec4(water, 1.0 / (1.0 + clearness * clearness));
    vSurface = vec4(p.xz, wave.yz);
    vSight = vec4(normalize(view + sun.xyz), depth + 0.35 * wave.x);
}
