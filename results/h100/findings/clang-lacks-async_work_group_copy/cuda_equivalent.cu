extern __shared__ __align__(128) unsigned char dynamic_shared[];
namespace spacelanes {
using uint = unsigned int;
#define char signed char  // plain char is unsigned on Arm hosts
template <class T, int N> struct alignas(sizeof(T) * (N == 3 ? 4 : N)) vector {
    static constexpr int width = N;
    T s[N == 3 ? 4 : N];
};
using char3 = vector<char, 3>;
__device__ inline size_t get_local_id(uint d) {
    return d == 0 ? threadIdx.x : d == 1 ? threadIdx.y : threadIdx.z;
}
__device__ inline size_t get_group_id(uint d) {
    return d == 0 ? blockIdx.x : d == 1 ? blockIdx.y : blockIdx.z;
}
#define barrier(fence) __syncthreads()
// The block, of one dimension, copies together. Waiting is a barrier.
using event_t = int;
template <class T> __device__ event_t async_work_group_strided_copy(T* to, const T* from, size_t n, size_t stride, event_t event) {
    const bool gathers = __isShared(to);
    for (size_t i = threadIdx.x; i < n; i += blockDim.x) to[gathers ? i : i * stride] = from[gathers ? i * stride : i];
    return event;
}
template <class T> __device__ event_t async_work_group_copy(T* to, const T* from, size_t n, event_t event) {
    return async_work_group_strided_copy(to, from, n, 1, event);
}
#define wait_group_events(count, events) __syncthreads()

extern "C" __global__ void async_copy_local_arg_char3(
    char3* loaded,
    char3* stored,
    char3* scattered,
    char3* in,
    uint n,
    uint stride,
    size_t tile_offset)
{
    char3* tile = (char3*)(dynamic_shared + tile_offset);
    const size_t group = get_group_id(0);
    #pragma unroll 1
    for (uint i = get_local_id(0); i < 48; i += 20)
        tile[i] = loaded[group * 48 + i];
    barrier(CLK_LOCAL_MEM_FENCE);
    event_t event = async_work_group_copy(tile, in + group + 1, n, 0);
    event = async_work_group_strided_copy(tile + 24, in + group, n, stride, event);
    wait_group_events(1, &event);
    #pragma unroll 1
    for (uint i = get_local_id(0); i < 48; i += 20)
        loaded[group * 48 + i] = tile[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    #pragma unroll 1
    for (uint i = get_local_id(0); i < 48; i += 20)
        tile[i] = in[group + 48 - i];
    barrier(CLK_LOCAL_MEM_FENCE);
    event_t events[2];
    events[0] = async_work_group_copy(stored + group * 24, tile + 1, n, 0);
    events[1] = async_work_group_strided_copy(scattered + group * n * stride, tile + 24, n, stride, 0);
    wait_group_events(2, events);
}

}
