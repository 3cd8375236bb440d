in vec4 vWater;
in vec4 vSurface;
in vec4 vSight;
out vec4 fragment;

void main() {
    // Ripples finer than the grid are left out, by looping no times, where frames are scarce.
    vec2 slope = vSurface.zw + sea.y * 5.0 * waves(vSurface.xy, sea.w * sea.z, 0.004 / gl_FragCoord.w, 7, 7 + int(screen.w) * 3).yz;
    vec3 n = vec3(-slope.x * 2.5, 1.0, -slope.y * 2.5);
    float aligned = dot(n, vSight.xyz) * inversesqrt(dot(n, n));
    float glint = smoothstep(0.975, 0.995, aligned) * 0.6 + smoothstep(0.07, 0.13, dot(slope, -sun.xz)) * 0.22;
    // A line of foam at the water's edge, and bands that roll in towards it.
    float depth = vSight.w, band = abs(fract(depth * 0.9 + sea.w * sea.z * 0.16) - 0.5);
    float foam = max(1.0 - smoothstep(0.2, 0.3, depth), smoothstep(0.38, 0.45, band) * clamp(0.9 - depth * 0.45, 0.0, 1.0));
    fragment = vec4(mix(mix(vWater.rgb, vec3(1.0), max(foam * 0.9, glint)), horizonColour.rgb, vWater.w), 1.0);
}
