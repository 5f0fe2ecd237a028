kernel void test(global int* out, int2 a, uint i) {
    local int tile[4];
    vstore2(a, 0, tile + 2 * i);
    out[0] = tile[3];
}
