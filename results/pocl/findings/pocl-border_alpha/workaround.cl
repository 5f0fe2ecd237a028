constant sampler_t test_sampler = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
kernel void test(global float4* out, read_only image2d_t picture) {
    out[0] = (float4)(read_imagef(picture, test_sampler, (int2)(-1, 0)).xyz, 1);
}
