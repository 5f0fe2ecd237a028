__attribute__((intel_reqd_sub_group_size(8)))
kernel void test(global uint* out) {
    out[get_global_id(0)] = (get_local_size(0) + get_max_sub_group_size() - 1) / get_max_sub_group_size();
}
