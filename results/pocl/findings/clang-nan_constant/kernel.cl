constant float test_table[] = { NAN, 1 };
kernel void test(global float* out, uint i) {
    out[0] = test_table[i];
}
