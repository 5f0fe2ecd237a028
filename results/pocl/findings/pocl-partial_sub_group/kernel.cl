__attribute__((intel_reqd_sub_group_size(8)))
kernel void test(global uint* out) {
    out[get_global_id(0)] = get_num_sub_groups();
}
