kernel void test(global uint* out) {
    out[0] = abs(INT_MIN);
}
