kernel void test(global int* out, global int* in) {
    local int tile[1];
    event_t copied = async_work_group_copy(tile, in, 1, 0);
    wait_group_events(1, &copied);
    out[0] = tile[0];
}
