void test_check(local int* flags) {
    for (int i = 0; i < 3; i++)
        if (flags[i] > 100) { flags[3] = 0; for (;;) {} }
}
kernel void test(global int* out) {
    local int flags[4];
    flags[get_local_id(0)] = get_local_id(0) + 5; barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0) test_check(flags);
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_local_id(0)] = flags[1];
}
