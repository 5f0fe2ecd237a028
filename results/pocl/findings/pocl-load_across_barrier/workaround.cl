kernel void test(global int* out) {
    local int tile[2];
    int me = get_local_id(0);
    tile[me] = me; barrier(CLK_LOCAL_MEM_FENCE);
    int next = atomic_or(&tile[1 - me], 0); barrier(CLK_LOCAL_MEM_FENCE);
    tile[me] = 7; out[me] = next;
}
