constant float3 copy_constant_table_float3_table[8] = {
    (float3)(-0x1.73693ep-118f, -0x0p+0f, 0x1.fffffcp-127f),
    (float3)(-0x1.8bee26p+110f, 0x1.dd77cp-104f, -0x1.fffffep+127f),
    (float3)(-0x1.5f4aaap-34f, -0x1.fffffcp-127f, INFINITY),
    (float3)(0x1.c5a2fap-38f, -0x1.8p+0f, 0x1.c567a2p-76f),
    (float3)(-0x1.accaep-51f, 0x1.42f50ep-74f, 0x1.d8daa6p+116f),
    (float3)(0x1.d10baep+71f, -0x1.e71d96p+5f, -0x1.8f54d6p+32f),
    (float3)(0x1p-149f, 0x1.8p+0f, 0x1.400d48p-20f),
    (float3)(0x1.83436ep+8f, 0x1.e58adcp-114f, 0x1.c3d8a4p+62f),
};
kernel void copy_constant_table_float3(
    global float3* out,
    global uint* index)
{
    const size_t id = get_global_id(0);
    constant float3* src = copy_constant_table_float3_table;
    if (id < 40)
        out[id] = src[index[id]];
}
