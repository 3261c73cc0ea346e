// Copies a frame that was blended in sRGB to a surface that expects linear light.

@group(1) @binding(0) var frame: texture_2d<f32>;
@group(1) @binding(1) var nearest: sampler;

@fragment
fn fs_main(@location(0) uv: vec2<f32>, @location(1) tint: vec4<f32>) -> @location(0) vec4<f32> {
    let srgb = textureSample(frame, nearest, uv).rgb;
    let linear = select(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, srgb <= vec3(0.04045));
    return vec4(linear, 1.0);
}
