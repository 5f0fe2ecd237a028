kernel void device_global_work_dim_1d(
    global uint* work_dim)
{
    size_t group = 0, own = 0;
    group = group * 4 + get_group_id(0);
    own = own * 5 + get_local_id(0);
    const size_t id = group * 5 + own;
    if (id >= 20)
        return;
    work_dim[id] = get_work_dim();
}
