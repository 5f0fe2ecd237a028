kernel void test(global uint* out) {
    out[0] = (INT_MIN < 0 ? -(ulong)INT_MIN : INT_MIN);
}
