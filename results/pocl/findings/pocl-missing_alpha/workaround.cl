kernel void test(global uint4* out, read_only image2d_t picture) {
    out[0] = (uint4)(read_imageui(picture, (int2)(0, 0)).xyz, 1);
}
