kernel void test(global uint* least, global int* out, local int* tile) {
    uint lid = get_local_id(0), id = get_global_id(0);
    tile[lid] = 88;
    barrier(CLK_LOCAL_MEM_FENCE);
    int v = tile[id & 15];
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_min(least, 1);
    barrier(CLK_LOCAL_MEM_FENCE);
    out[id] = v;
}
