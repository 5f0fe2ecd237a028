kernel void device_global_global_offset_1d(
    global uint* global_offset)
{
    size_t group = 0, own = 0;
    group = group * 4 + get_group_id(0);
    own = own * 5 + get_local_id(0);
    const size_t id = group * 5 + own;
    if (id >= 20)
        return;
    global_offset[id * 3 + 2] = get_global_offset(2);
}
