kernel void shuffle_global_int4(
    global uint* index,
    global int2* out2,
    global uint2* mask2,
    global int4* out4,
    global uint4* mask4,
    global int8* out8,
    global uint8* mask8,
    global int16* out16,
    global uint16* mask16,
    global int4* src)
{
    const size_t id = get_global_id(0);
    const int4 x = src[index[id]], y = src[index[id] ^ 1];
    out2[id * 2] = shuffle(x, mask2[id]);
    out2[id * 2 + 1] = shuffle2(x, y, mask2[id]);
    out4[id * 2] = shuffle(x, mask4[id]);
    out4[id * 2 + 1] = shuffle2(x, y, mask4[id]);
    out8[id * 2] = shuffle(x, mask8[id]);
    out8[id * 2 + 1] = shuffle2(x, y, mask8[id]);
    out16[id * 2] = shuffle(x, mask16[id]);
    out16[id * 2 + 1] = shuffle2(x, y, mask16[id]);
}
