kernel void test(global int* out, int a) {
    volatile int v = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (a) v += 1;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[0] = v;
}
