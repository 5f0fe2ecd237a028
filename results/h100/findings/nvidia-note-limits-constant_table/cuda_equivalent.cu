namespace spacelanes {
using uint = unsigned int;
__device__ inline size_t get_local_id(uint d) {
    return d == 0 ? threadIdx.x : d == 1 ? threadIdx.y : threadIdx.z;
}

#define limits_constant_table_size_at_1(i) (i) * 2654435761U + 254687368U,
#define limits_constant_table_size_at_2(i) limits_constant_table_size_at_1(i) limits_constant_table_size_at_1(i + 1)
#define limits_constant_table_size_at_4(i) limits_constant_table_size_at_2(i) limits_constant_table_size_at_2(i + 2)
#define limits_constant_table_size_at_8(i) limits_constant_table_size_at_4(i) limits_constant_table_size_at_4(i + 4)
#define limits_constant_table_size_at_16(i) limits_constant_table_size_at_8(i) limits_constant_table_size_at_8(i + 8)
#define limits_constant_table_size_at_32(i) limits_constant_table_size_at_16(i) limits_constant_table_size_at_16(i + 16)
#define limits_constant_table_size_at_64(i) limits_constant_table_size_at_32(i) limits_constant_table_size_at_32(i + 32)
#define limits_constant_table_size_at_128(i) limits_constant_table_size_at_64(i) limits_constant_table_size_at_64(i + 64)
#define limits_constant_table_size_at_256(i) limits_constant_table_size_at_128(i) limits_constant_table_size_at_128(i + 128)
#define limits_constant_table_size_at_512(i) limits_constant_table_size_at_256(i) limits_constant_table_size_at_256(i + 256)
#define limits_constant_table_size_at_1024(i) limits_constant_table_size_at_512(i) limits_constant_table_size_at_512(i + 512)
#define limits_constant_table_size_at_2048(i) limits_constant_table_size_at_1024(i) limits_constant_table_size_at_1024(i + 1024)
#define limits_constant_table_size_at_4096(i) limits_constant_table_size_at_2048(i) limits_constant_table_size_at_2048(i + 2048)
#define limits_constant_table_size_at_8192(i) limits_constant_table_size_at_4096(i) limits_constant_table_size_at_4096(i + 4096)
#define limits_constant_table_size_at_16384(i) limits_constant_table_size_at_8192(i) limits_constant_table_size_at_8192(i + 8192)
__constant__ const uint limits_constant_table_size_at_table[16384] = {
    limits_constant_table_size_at_16384(0)
};
extern "C" __global__ void limits_constant_table_size_at(
    uint* out,
    uint* index)
{
    for (uint i = get_local_id(0); i < 64; i += 20)
        out[i] = limits_constant_table_size_at_table[index[i]];
}

}
