kernel void test(global short* out, int a) {
    out[0] = convert_short_sat(a);
}
