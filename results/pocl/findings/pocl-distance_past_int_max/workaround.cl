kernel void test(global uint* out) {
    out[0] = ((ulong)max(INT_MIN, 0) - min(INT_MIN, 0));
}
