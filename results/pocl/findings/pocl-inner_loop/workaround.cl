kernel void test(global int* out) {
    int id = get_local_id(0), v = 0, j = 0;
    do {
        v ^= 1;
    } while (++j < id);
    out[id] = v;
}
