kernel void test(global uint* out, uint a, global uint* in, int taken) {
    local uint shared;
    uint lid = get_local_id(0), id = get_global_id(0);
    uint v = in[lid];
    if ((int)lid) v = get_local_size(1);
    if (taken) {
        if (lid == 0) shared = a;
        barrier(CLK_LOCAL_MEM_FENCE);
        out[id] = v + shared;
    }
}
