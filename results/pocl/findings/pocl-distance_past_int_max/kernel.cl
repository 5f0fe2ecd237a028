kernel void test(global uint* out) {
    out[0] = abs_diff(INT_MIN, 0);
}
