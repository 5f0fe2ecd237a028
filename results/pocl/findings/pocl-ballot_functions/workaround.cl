kernel void test(global int* out, uint4 bits) {
    out[0] = bits.x & 1 ? 1 : 0;
}
