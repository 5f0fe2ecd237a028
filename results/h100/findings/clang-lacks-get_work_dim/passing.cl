kernel void device_global_byte_order(
    global uchar* in_memory,
    global uint* endian_macro,
    global uchar* in,
    uint zero)
{
    uint word = 0;
    for (uint i = 0; i < 4; i++)
        word |= (uint)in[i] << 8 * i;
    for (uint i = 0; i < 4; i++)
        in_memory[i] = ((private uchar*)&word)[i ^ zero];
#if defined(__ENDIAN_LITTLE__)
    endian_macro[0] = 1;
#else
    endian_macro[0] = 0;
#endif
}
