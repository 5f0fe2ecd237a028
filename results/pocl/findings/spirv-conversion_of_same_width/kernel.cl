kernel void test(global uint* out, int a) {
    out[0] = convert_uint(a);
}
