kernel void test(global int* out, int never) {
    int me = get_local_id(0);
    for (int i = 0; i <= me; i++) {
        out[me]++;
        if (me >= never) barrier(CLK_LOCAL_MEM_FENCE);
    }
}
