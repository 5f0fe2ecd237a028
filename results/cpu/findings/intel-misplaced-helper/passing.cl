__attribute__((noinline)) short3 helper_local_arg_short3_get(local short3* p, uint i) { return p[i]; }
__attribute__((noinline)) void helper_local_arg_short3_put(local short3* p, uint i, short3 value) { p[i] = value; }
kernel void helper_local_arg_short3(
    global short3* out,
    global short3* returned,
    global uint* index,
    global short3* in,
    uint staged,
    local short3* tile)
{
    const size_t id = get_global_id(0);
    const size_t first = get_group_id(0) * 80;
    #pragma unroll 1
    for (uint i = get_local_id(0); i < 20 * staged; i += 20)
        tile[i] = out[first + i];
    barrier(CLK_LOCAL_MEM_FENCE);
    local short3* dst = tile + get_local_id(0) * 4;
    returned[id] = helper_local_arg_short3_get(dst + 1, index[id]);
    helper_local_arg_short3_put(dst, index[id], in[id]);
    barrier(CLK_LOCAL_MEM_FENCE);
    #pragma unroll 1
    for (uint i = get_local_id(0); i < 20 * staged; i += 20)
        out[first + i] = tile[i];
}
