typedef char __attribute__((aligned(32))) test_wide_t;
kernel void test(global uint* out) {
    struct { test_wide_t value; } test_wide;
    out[get_global_id(0)] = (size_t)&test_wide;
}
