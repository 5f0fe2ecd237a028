kernel void device_global_ids_1d(
    global uint* local_id,
    global uint* local_size,
    global uint* group_id,
    global uint* num_groups,
    global uint* global_size,
    global uint* global_id)
{
    size_t group = 0, own = 0;
    group = group * 4 + get_group_id(0);
    own = own * 5 + get_local_id(0);
    const size_t id = group * 5 + own;
    if (id >= 20)
        return;
    local_id[id * 3 + 0] = get_local_id(0);
    local_id[id * 3 + 1] = get_local_id(1);
    local_id[id * 3 + 2] = get_local_id(2);
}
