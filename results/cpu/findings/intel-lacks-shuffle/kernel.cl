#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
kernel void shuffle_global_half2(
    global uint* index,
    global half2* out2,
    global ushort2* mask2,
    global half4* out4,
    global ushort4* mask4,
    global half8* out8,
    global ushort8* mask8,
    global half16* out16,
    global ushort16* mask16,
    global half2* src)
{
    const size_t id = get_global_id(0);
    const half2 x = src[index[id]], y = src[index[id] ^ 1];
    out16[id * 2 + 1] = shuffle2(x, y, mask16[id]);
}
