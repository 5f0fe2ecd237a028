kernel void device_global_ids_any_dimension(
    global uint* local_id,
    global uint* local_size,
    global uint* group_id,
    global uint* num_groups,
    global uint* global_size,
    global uint* global_id,
    uint zero)
{
    size_t group = 0, own = 0;
    group = group * 7 + get_group_id(1);
    own = own * 3 + get_local_id(1);
    group = group * 4 + get_group_id(0);
    own = own * 5 + get_local_id(0);
    const size_t id = group * 15 + own;
    if (id >= 420)
        return;
    for (uint d = 0; d < 4; d++)
        local_id[id * 4 + d] = get_local_id(d + zero);
    for (uint d = 0; d < 4; d++)
        local_size[id * 4 + d] = get_local_size(d + zero);
    for (uint d = 0; d < 4; d++)
        group_id[id * 4 + d] = get_group_id(d + zero);
    for (uint d = 0; d < 4; d++)
        num_groups[id * 4 + d] = get_num_groups(d + zero);
    for (uint d = 0; d < 4; d++)
        global_size[id * 4 + d] = get_global_size(d + zero);
    for (uint d = 0; d < 4; d++)
        global_id[id * 4 + d] = get_global_id(d + zero);
}
