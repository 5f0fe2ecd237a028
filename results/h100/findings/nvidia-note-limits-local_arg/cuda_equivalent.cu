extern __shared__ __align__(128) unsigned char dynamic_shared[];
namespace spacelanes {
using uint = unsigned int;
__device__ inline size_t get_local_id(uint d) {
    return d == 0 ? threadIdx.x : d == 1 ? threadIdx.y : threadIdx.z;
}
#define barrier(fence) __syncthreads()

extern "C" __global__ void limits_local_arg_size_at(
    uint* out,
    uint* index,
    size_t src_offset,
    uint words,
    uint salt)
{
    uint* src = (uint*)(dynamic_shared + src_offset);
    for (uint i = get_local_id(0); i < words; i += 20)
        src[i] = i * 2654435761U + salt;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = get_local_id(0); i < 64; i += 20)
        out[i] = src[index[i]];
}

}
