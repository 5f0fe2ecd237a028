global uint test_cells[3] = { 1, 2, 3 };
global uint test_index = 2;
kernel void test(global uint* out) {
    out[0] = *(test_cells + test_index);
}
