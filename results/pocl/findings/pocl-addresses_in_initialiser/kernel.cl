global int test_a, test_b;
kernel void test(global int* out, int i) {
    global int* both[2] = { &test_a, &test_b };
    test_b = 7;
    out[0] = *both[i];
}
