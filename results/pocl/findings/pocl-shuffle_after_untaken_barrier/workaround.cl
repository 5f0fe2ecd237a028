__attribute__((intel_reqd_sub_group_size(8)))
kernel void test(global uint* out, int never) {
    barrier(CLK_LOCAL_MEM_FENCE); if (never) barrier(CLK_LOCAL_MEM_FENCE); barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = sub_group_shuffle(7u, 1u);
}
