kernel void copy_local_arg_char(
    global char* out,
    global uint* index,
    global char* in,
    global uint* order,
    uint staged,
    local char* src)
{
    const size_t id = get_global_id(0);
    #pragma unroll 1
    for (uint i = get_local_id(0); i < staged; i += get_local_size(0))
        src[order[i]] = in[order[i]];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id < 40)
        out[id] = src[index[id]];
}
