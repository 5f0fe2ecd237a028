__attribute__((intel_reqd_sub_group_size(16)))
kernel void test(global int* out, int a) {
    uint id = get_local_id(0);
    int v = 0, w = 0;
    for (int i = 0; i < (a & 3); i++) {
        for (int j = 1; j < i; j *= 2) w = v * v;
        v = min(0, 0);
    }
    out[id] = w;
}
