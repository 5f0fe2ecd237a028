global uint test_cells[3] = { 1, 2, 3 };
global uint* global test_at = &test_cells[2];
kernel void test(global uint* out) {
    out[0] = *test_at;
}
