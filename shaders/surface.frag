// Variants: those of surface.vert, MASK, BLEND, and MAP0 to MAP4 for the texture slots in use.
in vec4 vColour;
in vec3 vShadow;
#if !defined(SKINNED) && !defined(SHADOW_PASS)
in vec4 vPeephole;
#endif
#ifdef VERTEX_LIT
in vec3 vSunlit;
#else
in vec3 vPosition;
in vec3 vNormal;
#endif
out vec4 fragment;

uniform sampler2DShadow shadowMap;
uniform vec3 emissive;
uniform vec3 finish; // metallic, roughness, alpha cut-off

#ifdef TEXTURED
in vec4 vUv;
uniform sampler2D map0, map1, map2, map3, map4;
// Columns 0 and 1 turn both UV sets into u and v; column 2 holds the offset and the map's strength.
uniform mat4 mapping0, mapping1, mapping2, mapping3, mapping4;

vec2 mapped(mat4 mapping) { return vec2(dot(vUv, mapping[0]), dot(vUv, mapping[1])) + mapping[2].xy; }
#endif

float sunShare() {
    if (screen.w == 0.0) return texture(shadowMap, vShadow);
    const float near = 0.4 / 2048.0, far = 1.2 / 2048.0;
    return 0.25 * (texture(shadowMap, vShadow + vec3(near, far, 0.0)) + texture(shadowMap, vShadow + vec3(far, -near, 0.0)) +
                   texture(shadowMap, vShadow - vec3(near, far, 0.0)) + texture(shadowMap, vShadow - vec3(far, -near, 0.0)));
}

float daylight() {
    vec2 fromCentre = abs(vShadow.xy - 0.5);
    return max(sunShare(), smoothstep(0.47, 0.5, max(fromCentre.x, fromCentre.y)));
}

#if !defined(VERTEX_LIT) && !defined(UNLIT)
vec3 surfaceNormal() {
    vec3 n = normalize(gl_FrontFacing ? vNormal : -vNormal);
#ifdef MAP2
    // The tangent frame is worked out from how the UVs change across the triangle.
    vec2 uv = mapped(mapping2), ux = dFdx(uv), uy = dFdy(uv);
    vec3 px = dFdx(vPosition), py = dFdy(vPosition);
    float turn = sign(ux.x * uy.y - uy.x * ux.y);
    if (turn != 0.0) {
        vec3 alongU = (px * uy.y - py * ux.y) * turn, upImage = (px * uy.x - py * ux.x) * turn;
        vec3 bump = texture(map2, uv).xyz * 2.0 - 1.0;
        n = normalize((normalize(alongU) * bump.x + normalize(upImage) * bump.y) * mapping2[2].z + n * bump.z);
    }
#endif
    return n;
}

vec3 lit(vec3 base) {
    float metallic = finish.x, roughness = finish.y, open = 1.0;
    vec3 glow = emissive;
#ifdef MAP1
    vec3 channels = texture(map1, mapped(mapping1)).rgb;
    roughness *= channels.g;
    metallic *= channels.b;
#endif
#ifdef MAP3
    open = mix(1.0, texture(map3, mapped(mapping3)).r, mapping3[2].z);
#endif
#ifdef MAP4
    glow *= texture(map4, mapped(mapping4)).rgb;
#endif
    vec3 n = surfaceNormal(), view = normalize(eye.xyz - vPosition), between = normalize(view + sun.xyz);
    float toSun = max(dot(n, sun.xyz), 0.0), aligned = max(dot(n, between), 0.0), grazing = max(dot(view, between), 0.3);
    // A GGX highlight, scaled by pi as the diffuse term is.
    float a = max(roughness * roughness, 0.02), spread = aligned * aligned * (a * a - 1.0) + 1.0;
    float highlight = a * a / (spread * spread * 4.0 * grazing * grazing);
    vec3 mirror = mix(vec3(0.04), base, metallic), diffuse = base * (1.0 - metallic);
    vec3 reflected = reflect(-view, n);
    vec3 surroundings = mix(mix(groundLight * 0.7, skyLight * 1.6, smoothstep(-0.25, 0.25, reflected.y)), ambient(n), roughness);
    // A rough metal has no sharp picture to show, so it catches the sun much as paint does.
    vec3 sunny = (diffuse + mirror * mix(highlight, 1.0, metallic * roughness)) * sunLight * toSun * daylight();
    return (diffuse * ambient(n) + mirror * surroundings * mix(1.0 - roughness, 1.0, metallic)) * open + sunny + glow;
}
#endif

void main() {
#if !defined(SKINNED) && !defined(SHADOW_PASS)
    if (min(vPeephole.z, vPeephole.w) > 0.0 && dot(vPeephole.xy, vPeephole.xy) < peephole.w * peephole.w) discard;
#endif
    vec4 base = vColour;
#ifdef MAP0
    base *= texture(map0, mapped(mapping0));
#endif
#ifdef MASK
    if (base.a < finish.z) discard;
#endif
#ifndef SHADOW_PASS
#if defined(VERTEX_LIT) && defined(UNLIT)
    vec3 shown = base.rgb;
#elif defined(VERTEX_LIT)
    vec3 shown = mix(base.rgb, vSunlit, daylight());
#elif defined(UNLIT)
    vec3 shown = toSrgb(base.rgb);
#else
    vec3 shown = toSrgb(lit(base.rgb));
#endif
    float clearness = eye.w * gl_FragCoord.w;
    fragment = vec4(mix(shown, horizonColour.rgb, 1.0 / (1.0 + clearness * clearness)), 1.0);
#ifdef BLEND
    fragment.a = base.a;
#endif
#endif
}
