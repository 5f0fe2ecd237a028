__attribute__((intel_reqd_sub_group_size(8)))
kernel void test(global uint* out) {
    uint id = get_sub_group_local_id();
    if (id % 2 == 0) out[id] = sub_group_ballot(1).x;
}
