kernel void test(global uint* out, global float* in, int pick) {
    volatile uint v = 1;
    switch (pick) {
    case 24: v = in[0]; break;
    case -1: break;
    default: barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[0] = v;
}
