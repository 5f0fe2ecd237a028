kernel void shuffle_global_long4(
    global uint* index,
    global long2* out2,
    global ulong2* mask2,
    global long4* out4,
    global ulong4* mask4,
    global long8* out8,
    global ulong8* mask8,
    global long16* out16,
    global ulong16* mask16,
    global long4* src)
{
    const size_t id = get_global_id(0);
    const long4 x = src[index[id]], y = src[index[id] ^ 1];
    out4[id * 2] = shuffle(x, mask4[id]);
}
