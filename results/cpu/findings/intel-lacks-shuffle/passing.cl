kernel void shuffle_global_short2(
    global uint* index,
    global short2* out2,
    global ushort2* mask2,
    global short4* out4,
    global ushort4* mask4,
    global short8* out8,
    global ushort8* mask8,
    global short16* out16,
    global ushort16* mask16,
    global short2* src)
{
    const size_t id = get_global_id(0);
    const short2 x = src[index[id]], y = src[index[id] ^ 1];
    out2[id * 2] = shuffle(x, mask2[id]);
    out2[id * 2 + 1] = shuffle2(x, y, mask2[id]);
    out4[id * 2] = shuffle(x, mask4[id]);
    out4[id * 2 + 1] = shuffle2(x, y, mask4[id]);
    out8[id * 2] = shuffle(x, mask8[id]);
    out8[id * 2 + 1] = shuffle2(x, y, mask8[id]);
    out16[id * 2] = shuffle(x, mask16[id]);
    out16[id * 2 + 1] = shuffle2(x, y, mask16[id]);
}
