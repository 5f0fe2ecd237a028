struct test_link { int value; global struct test_link* next; };
global struct test_link test_cells[1] = { { 7, test_cells } };
kernel void test(global int* out) {
    out[0] = test_cells[0].next->value;
}
