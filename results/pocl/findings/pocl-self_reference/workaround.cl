struct test_link { int value; global struct test_link* next; };
global struct test_link test_cells[1];
kernel void test(global int* out) {
    volatile int zero = 0;
    struct test_link start[] = { { 7, (test_cells + zero) } };
    for (int i = 0; i < 1; i++) test_cells[i] = start[i];
    out[0] = test_cells[0].next->value;
}
