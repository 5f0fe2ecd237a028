kernel void half_store_global_float(
    global ushort* out,
    global float* in,
    global uint* offset,
    global uint* shift,
    uint first_aligned)
{
    const size_t id = get_global_id(0);
    global ushort* dst = out + id * 10;
    const float v = in[id];
    vstore_half(v, offset[id], (global half*)(dst + 0) + shift[id]);
    vstore_half_rte(v, offset[id], (global half*)(dst + 2) + shift[id]);
    vstore_half_rtz(v, offset[id], (global half*)(dst + 4) + shift[id]);
    vstore_half_rtp(v, offset[id], (global half*)(dst + 6) + shift[id]);
    vstore_half_rtn(v, offset[id], (global half*)(dst + 8) + shift[id]);
}
