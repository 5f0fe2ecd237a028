extern __shared__ __align__(128) unsigned char dynamic_shared[];
namespace spacelanes {
using uint = unsigned int;
#define char signed char  // plain char is unsigned on Arm hosts
__device__ inline size_t get_local_id(uint d) {
    return d == 0 ? threadIdx.x : d == 1 ? threadIdx.y : threadIdx.z;
}
__device__ inline size_t get_local_size(uint d) {
    return d == 0 ? blockDim.x : d == 1 ? blockDim.y : blockDim.z;
}
__device__ inline size_t get_global_id(uint d) {
    return d == 0 ? size_t(blockIdx.x) * blockDim.x + threadIdx.x : d == 1 ? size_t(blockIdx.y) * blockDim.y + threadIdx.y : size_t(blockIdx.z) * blockDim.z + threadIdx.z;
}
#define barrier(fence) __syncthreads()

extern "C" __global__ void copy_local_arg_char(
    char* out,
    uint* index,
    char* in,
    uint* order,
    uint staged,
    size_t src_offset)
{
    char* src = (char*)(dynamic_shared + src_offset);
    const size_t id = get_global_id(0);
    #pragma unroll 1
    for (uint i = get_local_id(0); i < staged; i += get_local_size(0))
        src[order[i]] = in[order[i]];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id < 40)
        out[id] = src[index[id]];
}

}
