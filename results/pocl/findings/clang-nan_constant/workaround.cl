constant float test_table[] = { __builtin_nanf(""), 1 };
kernel void test(global float* out, uint i) {
    out[0] = test_table[i];
}
