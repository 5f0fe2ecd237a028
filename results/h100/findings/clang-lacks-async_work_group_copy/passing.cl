kernel void async_copy_local_arg_char2(
    global char2* loaded,
    global char2* stored,
    global char2* scattered,
    global char2* in,
    uint n,
    uint stride,
    local char2* tile)
{
    const size_t group = get_group_id(0);
    #pragma unroll 1
    for (uint i = get_local_id(0); i < 48; i += 20)
        tile[i] = loaded[group * 48 + i];
    barrier(CLK_LOCAL_MEM_FENCE);
    event_t event = async_work_group_copy(tile, in + group + 1, n, 0);
    event = async_work_group_strided_copy(tile + 24, in + group, n, stride, event);
    wait_group_events(1, &event);
    #pragma unroll 1
    for (uint i = get_local_id(0); i < 48; i += 20)
        loaded[group * 48 + i] = tile[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    #pragma unroll 1
    for (uint i = get_local_id(0); i < 48; i += 20)
        tile[i] = in[group + 48 - i];
    barrier(CLK_LOCAL_MEM_FENCE);
    event_t events[2];
    events[0] = async_work_group_copy(stored + group * 24, tile + 1, n, 0);
    events[1] = async_work_group_strided_copy(scattered + group * n * stride, tile + 24, n, stride, 0);
    wait_group_events(2, events);
}
